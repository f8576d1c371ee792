package dev.framelab.probes.sources.flight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.jvm.FlightEvents;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Reads this JVM's own flight recorder, as the host reads the engine's. */
class FlightReaderTest {
  private static final long THREAD = 7;

  private final long origin = System.nanoTime() - 1_000_000_000;

  @Test
  void aStackWhoseTextHasNotArrivedIsPassedOverAndTheNextHasItsFiles() throws Exception {
    Recording run = new Recording(new RunPlan("game", true, null), HandOff.outline(List.of()));
    List<String> complaints = new CopyOnWriteArrayList<>();
    try (jdk.jfr.Recording flight = new jdk.jfr.Recording()) {
      flight.start();
      tellTime(false);
      overdue(null);
      overdue("Game$1;step;12\nrocks.Helper;plan;52");
      tellTime(true);
      flight.stop();

      try (FlightReader reader =
          new FlightReader(
              Path.of(System.getProperty("jdk.jfr.repository")),
              Map.of(THREAD, "application"),
              type -> type.equals("rocks.Helper") ? "Waves.kt" : "",
              run,
              complaints::add)) {
        reader.awaitUpTo(Long.MAX_VALUE, Duration.ofSeconds(15));
      }
    }

    assertThat(complaints).isEmpty();
    assertThat(run.snapshot().samples().stacks())
        .singleElement()
        .satisfies(
            sample ->
                assertThat(sample.stack())
                    .extracting(CodeLine::site)
                    .containsExactly("Game$1.step(Game.java:12)", "Helper.plan(Waves.kt:52)"));
  }

  private void tellTime(boolean last) {
    FlightEvents.Clock event = new FlightEvents.Clock();
    event.last = last;
    event.running = true;
    event.begin();
    event.runNanos = System.nanoTime() - origin;
    event.end();
    event.commit();
  }

  private static void overdue(String stack) {
    FlightEvents.Overdue event = new FlightEvents.Overdue();
    event.threadId = THREAD;
    event.stack = stack;
    event.commit();
  }
}
