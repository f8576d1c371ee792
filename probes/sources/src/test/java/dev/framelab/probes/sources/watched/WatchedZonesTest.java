package dev.framelab.probes.sources.watched;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.lwjglgames.Marked;
import dev.framelab.probes.common.steering.ZoneMisuse;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Run;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("display")
class WatchedZonesTest {
  @ParameterizedTest(name = "on the module path: {0}")
  @ValueSource(booleans = {false, true})
  void zonesAndCountersOfAPlainGameAreRecordedAndTheirFaultsReported(boolean modular)
      throws InterruptedException {
    ProcessBuilder game = Games.command(Marked.class);
    if (modular) {
      moveTheEngineToTheModulePath(game.command());
    }
    Run run = Games.record(game);
    Marks marks = run.marks();

    // The last "loop" closes after the last frame. "start" began before the run did.
    assertThat(calls(marks))
        .containsOnly(
            Map.entry("loop on main", Marked.FRAMES - 1L),
            Map.entry("think on main", Marked.FRAMES * 100L),
            Map.entry("think on worker", 70L));
    assertThat(marks.names().counters()).containsExactly("lives", "garbage");
    assertThat(marks.frames()).hasSize(Marked.FRAMES).allMatch(frame -> frame.counter(0) == 3);
    // The JVM itself allocates now and then, as it compiles a method.
    assertThat(marks.frames().stream().filter(frame -> frame.counter(1) == 0))
        .hasSizeGreaterThan(Marked.FRAMES / 2);
    assertThat(marks.misuses())
        .extracting(
            Marks.Misuse::zone,
            Marks.Misuse::how,
            Marks.Misuse::thread,
            Marks.Misuse::frame,
            Marks.Misuse::count)
        .containsExactly(
            tuple("abandoned", ZoneMisuse.OPEN_AT_THREAD_END, "worker", 3L, 1L),
            tuple("forgotten", ZoneMisuse.OPEN_FOR_A_WHOLE_FRAME, "main", 6L, 1L),
            tuple("think", ZoneMisuse.NOT_OPEN, "main", 17L, 3L));
    assertThat(marks.misuses().get(2).site()).startsWith("Marked.java:");
  }

  private static void moveTheEngineToTheModulePath(List<String> command) {
    int at = command.indexOf("-cp") + 1;
    Map<Boolean, String> paths =
        Stream.of(command.get(at).split(File.pathSeparator))
            .collect(
                partitioningBy(
                    entry ->
                        entry.matches(
                            ".*[/\\\\](engine[/\\\\]target.*|(lwjgl|joml|jspecify)[^/\\\\]*\\.jar)"),
                    joining(File.pathSeparator)));
    command.set(at, paths.get(false));
    command.addAll(
        1, List.of("-p", paths.get(true), "--add-modules=dev.framelab.engine,ALL-MODULE-PATH"));
  }

  private static Map<String, Long> calls(Marks marks) {
    Map<String, Long> calls = new TreeMap<>();
    for (FrameMarks frame : marks.frames()) {
      for (int i = 0; i < frame.totals(); i++) {
        Marks.Kind kind = marks.names().zones().get(frame.total(i).kind());
        String thread = marks.names().threads().get(kind.thread());
        calls.merge(kind.name() + " on " + thread, frame.total(i).calls(), Long::sum);
      }
    }
    return calls;
  }
}
