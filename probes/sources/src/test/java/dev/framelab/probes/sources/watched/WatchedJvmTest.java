package dev.framelab.probes.sources.watched;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.framelab.lwjglgames.Litters;
import dev.framelab.lwjglgames.Stutters;
import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.AllocationSites;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.HeapTrend;
import dev.framelab.probes.run.analysis.SlowFrame;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.stream.StreamSource;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
class WatchedJvmTest {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  /** The game's temporary folder, where the flight recorder keeps its own. */
  @TempDir Path temporary;

  @Test
  void slowFramesHaveTheirCausesAndLinesUpToTheLastBeforeTheGameExits() throws Exception {
    Run run = Games.record(command(Stutters.class));
    Analysis analysis = new Analysis(run, Budgets.NONE);

    SlowFrame computes = slow(analysis, Stutters.COMPUTES);
    assertThat(computes.cause()).isEqualTo(SlowFrame.Cause.CODE);
    assertThat(computes.site()).startsWith("Waves.plan(Stutters.java:");
    SlowFrame waits = slow(analysis, Stutters.FRAMES - 1);
    assertThat(waits.cause()).isEqualTo(SlowFrame.Cause.BLOCKED);
    assertThat(waits.site()).startsWith("Stutters.save(Stutters.java:");

    int start = 5; // The longest, since this game never draws.
    assertThat(analysis.timedFrames().get(0).number()).isEqualTo(start);
    assertThat(run.frames().subList(start, Stutters.FRAMES))
        .allMatch(frame -> run.samples().cover(frame.start(), frame.shownAt()));
    assertThat(run.frame(Stutters.COLLECTS).orElseThrow().get(Counter.COLLECTIONS)).isPositive();
    assertThat(run.heap().checks()).isNotEmpty();
    assertThat(run.frame(start).orElseThrow().get(Counter.COLLECTIONS))
        .as("less the check")
        .isZero();
    assertThat(run.samples().stacks().stream().flatMap(sample -> sample.stack().stream()))
        .extracting(line -> line.type() + "." + line.method())
        .noneMatch(call -> call.startsWith("dev.framelab.probes.") || call.contains("framelab$"));
    Machine machine = requireNonNull(run.program()).machine();
    assertThat(machine.jvmArguments()).containsExactly("-Djava.io.tmpdir=" + temporary);
    assertThat(machine.collectors()).isNotEmpty();
    assertThat(run.log()).noneMatch(line -> line.source() == LogLine.Origin.LOG_ERROR);
    assertNoFlightFolder();
  }

  @Test
  void garbageIsCountedAndTracedToItsLine() throws Exception {
    ProcessBuilder command = command(Litters.class);
    command.command().add(1, "-XX:+UseG1GC");
    Measurement frames = new Measurement(20, 100, false, List.of());
    try (StreamSource source =
        StreamSource.start(command, frames, Map.of("traced", "true"), line -> {})) {
      source.awaitEnd(Long.MAX_VALUE);
      Analysis analysis = new Analysis(source.recording().snapshot(), Budgets.NONE);

      AllocationSites traced = AllocationSites.of(analysis);
      assertThat(traced.frames()).as(traced.note()).isEqualTo(100);
      AllocationSites.Site top = requireNonNull(traced.sites()).get(0);
      assertThat(top.site()).startsWith("Litters.drawScore(Litters.java:");
      assertThat(top.type()).isEqualTo("byte[]");
      assertThat(top.objectsPerFrame()).isEqualTo(1);
      assertThat(analysis.allocation().orElseThrow().total())
          .isCloseTo(Litters.GARBAGE_BYTES, within(1_000.0));
      assertThat(source.paths().workingFolder()).contains(Path.of("").toAbsolutePath());
      assertThat(source.paths().classPath()).anyMatch(entry -> entry.endsWith("test-classes"));
    }
    assertNoFlightFolder();
  }

  @Test
  void aLiveGameShowsItsHeapGrowingAndLeavesNoFolderWhenItIsKilled() throws Exception {
    try (StreamSource source = StreamSource.start(command(Litters.class, "hoard"), null, l -> {})) {
      await()
          .atMost(PATIENCE)
          .until(
              () ->
                  HeapTrend.of(new Analysis(source.recording().snapshot(), Budgets.NONE)).growth()
                      != null);
      assertThat(temporary).isDirectoryContaining("glob:**/????_??_??_*");

      ProcessHandle.current()
          .children()
          .filter(child -> child.info().commandLine().orElse("").contains(temporary.toString()))
          .forEach(ProcessHandle::destroyForcibly);
      source.awaitEnd(Long.MAX_VALUE);
    }
    assertNoFlightFolder();
  }

  private ProcessBuilder command(Class<?> game, String... arguments) {
    ProcessBuilder command = Games.command(game, arguments);
    command.command().add(1, "-Djava.io.tmpdir=" + temporary);
    return command;
  }

  private static SlowFrame slow(Analysis analysis, int frame) {
    return analysis.slowFrames().of(analysis.run().frame(frame).orElseThrow()).orElseThrow();
  }

  private void assertNoFlightFolder() {
    assertThat(temporary).isDirectoryNotContaining("glob:**/????_??_??_*");
  }
}
