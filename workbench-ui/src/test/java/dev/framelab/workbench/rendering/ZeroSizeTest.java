package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.run.model.LatestPicture;
import dev.framelab.probes.sources.engine.EngineSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A window can have no pixels, but a framebuffer needs one. */
class ZeroSizeTest {
  @Test
  void theEngineDrawsOnAndThePictureComesBack() {
    assertRecovers(GraphicsApi.OPENGL);
  }

  static void assertRecovers(GraphicsApi api) {
    try (EngineSource engine = SampleProcess.start(api, "rectangle-triangle", null, 64, 48)) {
      List<Integer> before = awaitPicture(engine, 64, 48);
      assertThat(before).as("white shapes on navy").contains(0xFFFFFF, 0x000040);

      engine.obey(new Command.Resize(0, 48));
      awaitPicture(engine, 1, 48);
      engine.obey(new Command.Resize(64, 0));
      awaitPicture(engine, 64, 1);
      engine.obey(new Command.Resize(0, 0));
      awaitPicture(engine, 1, 1);

      engine.obey(new Command.Resize(64, 48));
      assertThat(awaitPicture(engine, 64, 48)).isEqualTo(before);
    }
  }

  /** The colours of the next picture of that size, row by row. */
  private static List<Integer> awaitPicture(EngineSource engine, int width, int height) {
    return await(width + " by " + height)
        .atMost(Duration.ofMinutes(2))
        .until(
            () -> coloursIfSized(engine.recording().album().latest(), width, height),
            found -> !found.isEmpty());
  }

  private static List<Integer> coloursIfSized(LatestPicture latest, int width, int height) {
    List<Integer> colours = new ArrayList<>();
    latest.read(
        picture -> {
          if (picture.width() == width && picture.height() == height) {
            for (int i = 0; i < width * height; i++) {
              colours.add(picture.rgb(i % width, i / width));
            }
          }
        });
    return colours;
  }
}
