package dev.framelab.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("display")
class HiDpiTest {
  @Test
  void onAScaledScreenTheEngineDrawsEveryPhysicalPixel() {
    System.setProperty("glass.gtk.uiScale", "150%");
    Desktop.startJavaFx();
    try (DrivenWindow window = DrivenWindow.of("rectangle-triangle")) {
      Region viewport = (Region) window.node("#viewport");
      Desktop.eventually(
          () -> {
            Image image =
                Desktop.onFx(
                    () -> ((ImageView) viewport.getChildrenUnmodifiable().get(0)).getImage());
            assertThat(image.getWidth())
                .isCloseTo(1.5 * Desktop.onFx(viewport::getWidth), within(0.51));
            // Unscaled, so the screen has the picture's two colours and no blend of them.
            Image screen =
                Desktop.onFx(
                    () -> {
                      Bounds bounds = viewport.localToScreen(viewport.getLayoutBounds());
                      return new Robot()
                          .getScreenCapture(
                              null,
                              bounds.getMinX() + 2,
                              bounds.getMinY() + 2,
                              bounds.getWidth() - 4,
                              bounds.getHeight() - 4,
                              false);
                    });
            int width = (int) screen.getWidth();
            assertThat(
                    IntStream.range(0, width * (int) screen.getHeight())
                        .map(i -> screen.getPixelReader().getArgb(i % width, i / width))
                        .distinct())
                .containsOnly(0xFFFFFFFF, 0xFF000040);
          });
    }
  }
}
