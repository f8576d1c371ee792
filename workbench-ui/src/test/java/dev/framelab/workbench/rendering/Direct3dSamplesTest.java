package dev.framelab.workbench.rendering;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.samples.Sample;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("windows")
class Direct3dSamplesTest {
  /** Enough for a step to read the keys, and for the prediction after it. */
  private static final int FRAMES_A_STATE = 6;

  static Stream<String> samples() {
    return Sample.ALL.stream().map(Sample::name);
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everySampleInEveryKeyStateLooksAsInOpenGl(String name) throws Exception {
    compare(name, name, Conductor.NONE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"rectangle-triangle", "camera-and-player", "crowd", "lit-scene", "starfall"})
  void andSoDoesABatch(String name) throws Exception {
    compare(name + " --batch", name, Conductor.BATCHING);
  }

  /** The states are no key, each key alone, and each two together. */
  private static void compare(String what, String name, Conductor conductor) throws Exception {
    Callable<Game> games = Sample.named(name).orElseThrow().game().getConstructor()::newInstance;
    long[] keys =
        LongStream.concat(
                LongStream.of(0),
                games.call().settings().controls().stream()
                    .mapToLong(control -> KeyMask.of(control.key())))
            .toArray();
    long[] states =
        IntStream.range(0, keys.length * keys.length)
            .mapToLong(i -> keys[i / keys.length] | keys[i % keys.length])
            .distinct()
            .toArray();
    // This lab adds layers by the real clock, so only its first frame repeats.
    int each = name.equals("lab-render-bound") ? 1 : FRAMES_A_STATE;
    RunOptions options =
        new RunOptions(
            false,
            true,
            false,
            (long) states.length * each,
            frame -> states[(int) Math.min(states.length - 1, Math.max(0, frame) / each)],
            conductor);
    BothBackEnds.assertAlike(what, games, options, each);
  }
}
