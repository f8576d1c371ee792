package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.backend.PictureSink;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.direct3d.Direct3d;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.EngineListener;
import dev.framelab.engine.loop.EngineRun;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.engine.opengl.OpenGl;
import dev.framelab.probes.run.model.Picture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a game on a real back end at fixed time, and keeps the pictures of the frames asked for. */
final class Film {
  static final int SIDE = 256;

  private Film() {}

  static Picture frame(Game game, int number, Key... held) {
    return frames(game, frame -> frame == number, number + 1, held).get(0);
  }

  static List<Picture> frames(Game game, IntPredicate wanted, int count, Key... held) {
    List<Picture> pictures = new ArrayList<>();
    long keys = Stream.of(held).mapToLong(KeyMask::of).sum();
    AtomicInteger number = new AtomicInteger();
    Outcome outcome =
        run(
            game,
            new RunOptions(false, true, false, count, frame -> keys, Conductor.NONE),
            picture -> {
              if (wanted.test(number.getAndIncrement())) {
                pictures.add(picture.get());
              }
            });
    assertThat(outcome).isEqualTo(new Outcome(null, true, 0, 0));
    return pictures;
  }

  /** Called on the render thread, after each present. */
  interface Viewer {
    void shown(Backend backend, Frame frame, Supplier<Picture> picture);
  }

  /** The viewer is called on the render thread, with the context current. */
  static Outcome run(Game game, RunOptions options, Consumer<Supplier<Picture>> viewer) {
    return run(
        GraphicsApi.OPENGL, game, options, (backend, frame, picture) -> viewer.accept(picture));
  }

  static Outcome run(GraphicsApi api, Game game, RunOptions options, Viewer viewer) {
    ByteBuffer pixels = ByteBuffer.allocateDirect(SIDE * SIDE * 4).order(ByteOrder.LITTLE_ENDIAN);
    WindowState window = new WindowState();
    window.resize(SIDE, SIDE);
    EngineListener listener =
        new EngineListener() {
          private Backend backend;

          @Override
          public void started(Settings settings, Backend backend, Frame a, Frame b, Thread thread) {
            this.backend = backend;
          }

          @Override
          public void shown(Frame frame) {
            viewer.shown(
                backend,
                frame,
                () ->
                    new Picture(
                        SIDE,
                        SIDE,
                        IntStream.range(0, SIDE * SIDE)
                            .map(i -> pixels.getInt(4 * ((SIDE - 1 - i / SIDE) * SIDE + i % SIDE)))
                            .toArray()));
          }
        };
    PictureSink sink = (width, height) -> pixels;
    Backend.Factory backends =
        api == GraphicsApi.OPENGL ? OpenGl.hosted(sink) : Direct3d.hosted(sink);
    return EngineRun.run(game, game.settings(), options, window, backends, listener);
  }

  /** The colour at a place from -1 to 1, with y up. */
  static int at(Picture picture, double x, double y) {
    return picture.rgb(
        (int) ((x + 1) / 2 * picture.width()), (int) ((1 - y) / 2 * picture.height()));
  }

  /** The mean place of the pixels of one colour, and how many there are. */
  record Patch(double x, double y, int pixels) {
    static Patch of(Picture picture, int rgb) {
      int[] found =
          IntStream.range(0, SIDE * SIDE)
              .filter(i -> picture.rgb(i % SIDE, i / SIDE) == rgb)
              .toArray();
      return new Patch(
          IntStream.of(found).map(i -> i % SIDE).average().orElse(Double.NaN),
          -IntStream.of(found).map(i -> i / SIDE).average().orElse(Double.NaN),
          found.length);
    }
  }

  /** Drivers may round a channel either way. */
  static void assertNear(int actual, int expected) {
    for (int shift = 0; shift < 24; shift += 8) {
      assertThat(actual >> shift & 255)
          .as("%06x against %06x", actual, expected)
          .isCloseTo(expected >> shift & 255, within(1));
    }
  }
}
