package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.onFx;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.widgets.Drawing;
import dev.framelab.workbench.widgets.Look;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
class ExportsTest {
  @TempDir Path folder;

  @BeforeAll
  static void startJavaFx() {
    Desktop.startJavaFx();
  }

  @Test
  void aLiveTableIsCopiedByKeyOrMenuEvenWhenTheGameUsesC() {
    try (DrivenWindow window = DrivenWindow.of("pixel-hero")) {
      eventually(() -> assertThat(window.rows("#pairs")).hasSize(2));
      window.click("#pairs");
      xdotool("key", "ctrl+c");
      eventually(() -> assertThat(clipboard()).startsWith("Slot\tMesh\tEffect\n0\thero\t"));
      assertThat(clipboard()).hasLineCount(3);

      window.click("#references");
      xdotool("key", "shift+F10");
      window.shows(".context-menu", "Copy table");
      eventually(() -> assertThat(window.has(".context-menu .menu-item", "focused")).isTrue());
      xdotool("key", "Return");
      eventually(
          () -> assertThat(clipboard()).startsWith("Asset\tKind\tNow\tPeak\tHeld by\nhero\tmesh"));
    }
  }

  @Test
  void aChartIsSavedAsPngFromTheKeyboard() throws IOException {
    try (DrivenWindow window = DrivenWindow.of("rectangle-triangle")) {
      Node chart = window.node("#pairs-chart");
      assertThat(chart).isInstanceOf(Drawing.class);
      window.click("#pairs");
      xdotool("key", "Tab", "Tab");
      eventually(() -> assertThat(onFx(chart::isFocused)).isTrue());
      xdotool("key", "ctrl+shift+p");
      window.chooseFile("Save as PNG", folder.resolve("chart"));
      eventually(() -> assertThat(folder.resolve("chart.png")).exists());

      BufferedImage png = ImageIO.read(folder.resolve("chart.png").toFile());
      assertThat(png.getWidth()).isEqualTo((int) onFx(chart::getLayoutBounds).getWidth());
      int[] pixels = png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth());
      assertThat(IntStream.of(pixels).map(argb -> argb & 0xFFFFFF).distinct())
          .as("the background and the capacity's line")
          .contains(0x0d1117, 0xff7b72);
    }
  }

  private static String clipboard() {
    return onFx(() -> Clipboard.getSystemClipboard().getString());
  }

  @Test
  void aChartThatHasNoRoomIsNotPainted() {
    List<Double> heights = new ArrayList<>();
    onFx(
        () -> {
          Drawing chart = new Drawing(new Look(), (g, width, height) -> heights.add(height));
          for (int height : List.of(20, 0, 30)) {
            chart.resize(100, height);
            chart.layout();
          }
          return chart;
        });
    assertThat(heights).containsExactly(20.0, 30.0);
  }
}
