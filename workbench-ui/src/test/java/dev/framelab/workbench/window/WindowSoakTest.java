package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.onFx;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.sources.engine.EngineSource;
import dev.framelab.workbench.steadiness.Footprint;
import dev.framelab.workbench.steadiness.Form;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The real window under a {@link Monkey}, measured whenever it is back at the default sample. */
@Tag("display")
class WindowSoakTest {
  private static final int ROUNDS = Form.of(2, 12);
  private static final Duration ROUND = Duration.ofSeconds(Form.of(5, 100));

  private final Set<Long> engines = new HashSet<>();
  private final Set<Recording> captures = Collections.newSetFromMap(new WeakHashMap<>());
  private final Set<Long> slowToStop = new HashSet<>();

  @Test
  void memoryStaysFlatAndNothingIsThrown() {
    // JavaFX prints what its own threads throw, and goes on.
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream err = System.err;
    System.setErr(new PrintStream(printed, true, UTF_8));
    List<Footprint> readings;
    try {
      Desktop.startJavaFx();
      readings = soak();
    } finally {
      System.setErr(err);
      err.print(printed.toString(UTF_8));
    }

    assertThat(printed.toString(UTF_8)).doesNotContain("Exception", "Error");
    assertThat(Footprint.sharedFiles()).isEmpty();
    // In the short form, panels are still being opened for the first time.
    Footprint.assertFlat("Window heap, MB", readings, Footprint::heapMb, Form.of(48, 12));
    Footprint.assertFlat("Window threads", readings, Footprint::threads, 5);
    Footprint.assertFlat("Window open files", readings, Footprint::openFiles, 8);
    if (Form.FULL) { // Only the script fixes this JVM's heap.
      Footprint.assertFlat("Window native memory, MB", readings, Footprint::nativeMb, 64);
    }
  }

  private List<Footprint> soak() {
    List<Footprint> readings = new ArrayList<>();
    try (DrivenWindow window = DrivenWindow.withFullJit("rectangle-triangle")) {
      Monkey monkey = new Monkey(window);
      int actions = 0;
      for (int round = 0; round < ROUNDS; round++) {
        Instant end = Instant.now().plus(ROUND);
        while (actions < 8 || Instant.now().isBefore(end)) {
          monkey.act(actions++);
          window.engine().ifPresent(engine -> assertNoFailure(engine, monkey));
        }
        monkey.tidyUp();
        await()
            .atMost(Duration.ofMinutes(2))
            .untilAsserted(
                () -> {
                  assertThat(onFx(window.stage::isIconified)).as("minimised").isFalse();
                  assertThat(window.text("#status")).contains(" fps", "per frame");
                  assertThat(onFx(() -> window.session.analysis().get().assets()))
                      .anyMatch(row -> row.asset().name().equals("rectangle"));
                });
        assertThat(ProcessHandle.current().children()).hasSize(1);
        readings.add(Footprint.now());
        // A copy, since a weak set's size counts what has been collected but not yet queued.
        assertThat(List.copyOf(captures))
            .as("runs in memory: this one, and the last")
            .hasSizeLessThan(3);
        System.out.println(readings.get(round));
      }
      Form.result(
          "%s s, %s engines (%s too slow to stop), %s",
          ROUND.toSeconds() * ROUNDS, engines.size(), slowToStop.size(), monkey.done);
    }
    return readings;
  }

  private void assertNoFailure(EngineSource engine, Monkey monkey) {
    engines.add(engine.pid());
    captures.add(engine.recording());
    Ended ended = engine.recording().snapshot().ended();
    if (ended != null && !monkey.killed.contains(engine.pid())) {
      // The window gives a stop 2 s, which a busy machine can take. RestartsTest looks for hangs.
      assertThat(ended.ending()).as("%s", ended).isIn(Ended.Ending.FINISHED, Ended.Ending.HUNG);
      if (ended.ending() == Ended.Ending.HUNG) {
        slowToStop.add(engine.pid());
      }
    }
  }
}
