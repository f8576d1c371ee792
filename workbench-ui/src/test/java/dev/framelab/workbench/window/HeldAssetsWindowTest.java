package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.games.Gallery;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A game with textures, materials and tints, in the panels and the inspector. */
@Tag("display")
class HeldAssetsWindowTest {
  @BeforeAll
  static void startJavaFx() {
    Desktop.startJavaFx();
  }

  @Test
  void thePanelsShowWhoHoldsWhomAndTheInspectorShowsADrawsMaterial() {
    try (DrivenWindow window = DrivenWindow.of(Gallery.class.getName())) {
      xdotool("key", "ctrl+p");
      awaitRows(window, "square", "brick", "unlit", "tiles", "moss");
      // Its peak is left out: during the warm-up, that still includes the game's own reference.
      window.shows("#references", "tiles texture 2 ", " 'brick', 'moss' – 20");
      window.shows("#references-totals", "1 mesh (2 triangles stored, 156 B)", "1 texture (20 B)");
      window.shows("#pairs", "brick (unlit)", "moss (unlit)");
      window.shows(".root", "4 triangles drawn");
      window.click("#holder-3");
      awaitRows(window, "square", "brick", "moss", "unlit", "tiles");

      window.click("#inspect");
      window.shows("#draw-state", "Material moss");
      window.click(window.place("#inspected-picture", -0.5, 0.1));
      window.shows(
          "#draw-state",
          "Material brick",
          "materialColour 1.0000 0.2000 0.0000 1.0000",
          "materialValues 1.0000 2.0000 3.0000 4.0000",
          "2 × 2, 2 levels, nearest, clamp",
          "Render state of its effect, unlit",
          "Draw constants, 80 bytes",
          "tint 0.8000 0.8000 0.8000 1.0000");
      eventually(
          () ->
              assertThat(
                      List.of(
                          texel(window, -0.5, 0.5),
                          texel(window, 0.5, 0.5),
                          texel(window, -0.5, -0.5)))
                  .containsExactly(0xFF0000, 0x00FF00, 0x0000FF));
      // The replay has the texture's red corner, times the material's colour, times the tint.
      eventually(
          () ->
              assertThat(Desktop.pixel(window.place("#inspected-picture", -0.75, 0.1)) & 0xFFFFFF)
                  .isEqualTo(0xCC0000));
      window.clickText("#draw-details", "Mesh");
      window.shows("#surface", "0 0.0000 1.0000 0.0000 0.0000 1.0000");

      xdotool("key", "Escape");
      xdotool("key", "ctrl+t");
      window.shows(
          "#references", "brick material 1", "game, after shutdown", "'brick', after shutdown");
      window.shows("#status-headline", "with 1 asset leaked. That keeps 2 other assets alive.");
    }
  }

  private static int texel(DrivenWindow window, double x, double y) {
    return Desktop.pixel(window.place("#texture-0", x, y)) & 0xFFFFFF;
  }

  private static void awaitRows(DrivenWindow window, String... names) {
    eventually(
        () ->
            assertThat(window.rows("#references"))
                .map(row -> row.split(" ", 2)[0])
                .startsWith(names));
  }
}
