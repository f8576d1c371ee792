package dev.framelab.workbench.handoff.figure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.cli.Cli;
import dev.framelab.workbench.handoff.Lab;
import dev.framelab.workbench.handoff.Scheduler;
import dev.framelab.workbench.handoff.Search;
import dev.framelab.workbench.handoff.Step;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FigureTest {
  @TempDir Path folder;

  private static String textOf(Path svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(svg.toFile())
        .getDocumentElement()
        .getTextContent()
        .replaceAll("\\s+", " ");
  }

  @Test
  void theSvgHasEveryStepInOrderTheFailureAndBothSearches() throws Exception {
    for (Lab lab : Lab.ALL) {
      Path file = folder.resolve("figure.SVG");
      FigureFormat.write(lab, file);
      Search wrong = Search.of(new Scheduler(lab.wrong()));
      List<Step> steps = wrong.shortest();
      assertThat(textOf(file))
          .containsSubsequence(steps.stream().map(step -> step.instruction().text()).toList())
          .containsSubsequence(steps.stream().map(Step::sentence).toList())
          .contains(
              wrong.words(),
              steps.get(steps.size() - 1).failures().get(0).words(),
              Search.of(new Scheduler(lab.right())).words(),
              Lab.LEFT_OUT);
    }
  }

  @Test
  void theLectureHasTheFigureThatTheLabExports() {
    Path file = folder.resolve("figure.svg");
    FigureFormat.write(Lab.named("lab-shared-frame").orElseThrow(), file);
    assertThat(Path.of("../docs/images/lab-shared-frame-failure.svg"))
        .as("make it again with 'framelab report lab-shared-frame'")
        .hasSameTextualContentAs(file);
  }

  @Test
  void everyTextFitsItsPlace() {
    FontRenderContext context = new FontRenderContext(null, true, true);
    for (Lab lab : Lab.ALL) {
      Sheet sheet = FailureFigure.of(lab);
      for (Mark.Text text : sheet.texts()) {
        assertThat(Raster.font(text.style()).getStringBounds(text.text(), context).getWidth())
            .as(text.text())
            .isLessThanOrEqualTo(Math.min(text.room(), sheet.width() - text.x()));
        assertThat(text.y()).isLessThan(sheet.height());
      }
    }
  }

  @Test
  void theCommandWritesBothFormatsWithNoDisplay() throws Exception {
    Cli.Result result = Cli.run(folder, "report lab-shared-frame --out f.svg --out f.png");
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out())
        .containsSubsequence(
            "12. The render thread presents picture 1.", "Torn picture.", "None goes wrong.");
    assertThat(textOf(folder.resolve("f.svg"))).contains("Torn picture.");

    BufferedImage png = ImageIO.read(folder.resolve("f.png").toFile());
    Sheet sheet = FailureFigure.of(Lab.ALL.get(0));
    assertThat(png.getWidth()).isEqualTo(sheet.width() * Raster.SCALE);
    assertThat(coloursBelow("Picture 1 as meant", sheet, png)).contains(0x7cc4f5, 0xffd83d);
    assertThat(coloursBelow("As presented", sheet, png))
        .as("the sun at night")
        .contains(0x23307a, 0xffd83d)
        .doesNotContain(0x7cc4f5);
  }

  private static int[] coloursBelow(String caption, Sheet sheet, BufferedImage png) {
    Mark.Text at =
        sheet.texts().stream().filter(it -> it.text().equals(caption)).findFirst().orElseThrow();
    int[] argb =
        png.getRGB(at.x() * Raster.SCALE, (at.y() + 10) * Raster.SCALE, 280, 180, null, 0, 280);
    return IntStream.of(argb).map(pixel -> pixel & 0xFFFFFF).distinct().toArray();
  }
}
