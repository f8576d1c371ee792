package dev.framelab.benchmarks.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.benchmarks.games.GdxGame;
import dev.framelab.benchmarks.games.JmeGame;
import dev.framelab.benchmarks.games.PlainGame;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.watched.Games;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The agent counts what apitrace and the engines count, and changes no pixel. */
@Tag("display")
class SwarmsCountedTest {
  private static Trial plain;

  @TempDir Path folder;

  @BeforeAll
  static void traceThePlainGame(@TempDir Path shared) throws Exception {
    plain = Trial.of(PlainGame.class, Commands.NEWEST, true, shared);
  }

  /** LWJGL 3.2.2 changed how a function's address is passed. */
  static List<Arguments> libraries() {
    return List.of(
        Arguments.of("3.2.1", false),
        Arguments.of("3.2.3", true),
        Arguments.of(Commands.NEWEST, true));
  }

  @ParameterizedTest(name = "LWJGL {0}, as modules: {1}")
  @MethodSource("libraries")
  void aPlainProgramIsCountedExactlyAndTheAgentAllocatesNothingForADraw(
      String lwjgl, boolean modules) throws Exception {
    Path file = folder.resolve("watched.txt");
    List<String> command = Trial.command(PlainGame.class, lwjgl, modules, file);

    List<Long> bytes = plain.assertSame(Games.record(new ProcessBuilder(command)), file).figures();

    // The first frames load classes. On JDK 25 the newest LWJGL allocates, with or without the
    // agent.
    for (int frame = bytes.size() - 20; frame < bytes.size(); frame++) {
      long without = lwjgl.equals(Commands.NEWEST) ? plain.seen().figures().get(frame) : 0;
      assertThat(bytes.get(frame)).as("bytes in frame %s", frame).isEqualTo(without);
    }
  }

  @Test
  void libGdxIsCountedAsApitraceAndItsProfilerCount() throws Exception {
    assertCountedAsItsEngineCounts(GdxGame.class, "3.3.3");
  }

  @Test
  void jMonkeyEngineIsCountedAsApitraceAndItsStatisticsCount() throws Exception {
    assertCountedAsItsEngineCounts(JmeGame.class, Commands.NEWEST);
  }

  private void assertCountedAsItsEngineCounts(Class<?> game, String lwjgl) throws Exception {
    Trial trial = Trial.of(game, lwjgl, false, folder);
    Path file = folder.resolve("watched.txt");

    Run run = Games.record(new ProcessBuilder(Commands.onClassPath(lwjgl, game, file.toString())));

    List<Long> enginesDraws = trial.assertSame(run, file).figures();
    assertThat(run.frames().stream().skip(trial.blankFrames()))
        .map(frame -> frame.get(Counter.DRAW_CALLS))
        .isEqualTo(enginesDraws);
  }
}
