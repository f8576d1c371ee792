package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.probes.run.model.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Runs a game on OpenGL and on Direct3D, and holds the pictures against each other. */
final class BothBackEnds {
  private BothBackEnds() {}

  /** Compares the last of every so many frames, and returns Direct3D's pictures of them. */
  static List<Picture> assertAlike(String what, Callable<Game> games, RunOptions options, int every)
      throws Exception {
    List<Picture> expected = new ArrayList<>();
    List<Picture> actual = new ArrayList<>();
    Outcome openGl = film(GraphicsApi.OPENGL, games.call(), options, every, expected);
    Outcome direct3d = film(GraphicsApi.DIRECT3D, games.call(), options, every, actual);
    assertThat(direct3d.assetsLeft()).isEqualTo(openGl.assetsLeft());
    assertThat(direct3d.gpuObjectsLeft() > 0)
        .as("%s COM objects are left, which only a leaked asset excuses", direct3d.gpuObjectsLeft())
        .isEqualTo(direct3d.assetsLeft() > 0);
    assertAlike(what, expected, actual);
    return actual;
  }

  static void assertAlike(String what, List<Picture> expected, List<Picture> actual) {
    double worst =
        IntStream.range(0, actual.size())
            .mapToDouble(i -> percentAlike(expected.get(i), actual.get(i)))
            .min()
            .orElseThrow();
    System.out.printf(
        "%s: %s pictures, at worst %.3f%% of pixels alike%n", what, actual.size(), worst);
    assertThat(worst).as("percent of pixels within 2 of 255").isGreaterThanOrEqualTo(99.5);
  }

  /** Whether each channel of one colour is within 2 of 255 of the other's. */
  static boolean alike(int one, int other) {
    int furthest = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      furthest = Math.max(furthest, Math.abs((one >> shift & 255) - (other >> shift & 255)));
    }
    return furthest <= 2;
  }

  private static Outcome film(
      GraphicsApi api, Game game, RunOptions options, int every, List<Picture> pictures) {
    AtomicInteger shown = new AtomicInteger();
    Outcome outcome =
        Film.run(
            api,
            game,
            options,
            (backend, frame, picture) -> {
              if (shown.incrementAndGet() % every == 0) {
                pictures.add(picture.get());
              }
            });
    assertThat(outcome.failure()).isNull();
    assertThat(pictures).hasSize((int) options.frames() / every);
    return outcome;
  }

  private static double percentAlike(Picture one, Picture other) {
    int[] a = one.argb();
    int[] b = other.argb();
    return 100.0 * IntStream.range(0, a.length).filter(i -> alike(a[i], b[i])).count() / a.length;
  }
}
