package dev.framelab.probes.run.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.run.model.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifTest {
  @TempDir Path folder;

  private record Shown(int centre, int corner, int hundredths) {}

  /** Each frame's picture is of one colour, which is its number times 0x000101. */
  private static Run run(int frames, long nanos) {
    return Runs.with(
        LongStream.range(0, frames).mapToObj(n -> Runs.frame(n, nanos)).toList(),
        LongStream.range(0, frames).mapToObj(n -> Runs.still(n, 4, 4, 0x101 * (int) n)).toList());
  }

  private List<Shown> gif(Run run, long from, long to) throws IOException {
    Path file = folder.resolve("a.gif");
    Gif.write(run, from, to, file);
    List<Shown> shown = new ArrayList<>();
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
      reader.setInput(in);
      for (int i = 0; i < reader.getNumImages(true); i++) {
        BufferedImage image = reader.read(i);
        var tree =
            (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
        var control =
            (IIOMetadataNode) tree.getElementsByTagName("GraphicControlExtension").item(0);
        assertThat(tree.getElementsByTagName("ApplicationExtension").getLength())
            .as("loops")
            .isEqualTo(i == 0 ? 1 : 0);
        shown.add(
            new Shown(
                image.getRGB(image.getWidth() / 2, image.getHeight() / 2) & 0xFFFFFF,
                image.getRGB(0, 0) & 0xFFFFFF,
                Integer.parseInt(control.getAttribute("delayTime"))));
      }
    }
    return shown;
  }

  @Test
  void aRangeHasItsOwnFramesInTheirExactColours() throws IOException {
    assertThat(gif(run(10, 50_000_000), 3, 5))
        .containsExactly(
            new Shown(0x303, 0x303, 5), new Shown(0x404, 0x404, 5), new Shown(0x505, 0x505, 5));
  }

  @Test
  void sixtyFramesASecondPlayInASecondWithNoDelayThatABrowserWouldStretch() throws IOException {
    List<Shown> shown = gif(run(200, 16_666_667), 60, 179);
    assertThat(shown.stream().mapToInt(Shown::hundredths).sum()).isEqualTo(200);
    assertThat(shown).hasSizeGreaterThan(60).allMatch(picture -> picture.hundredths() >= 2);
    assertThat(shown.get(0).centre()).isEqualTo(60 * 0x101);
  }

  @Test
  void oneFrameIsAGifToo() throws IOException {
    assertThat(gif(run(10, 1_000), 9, 9)).containsExactly(new Shown(0x909, 0x909, 2));
  }

  @Test
  void aFrameWithNoPictureShowsTheOneBeforeAndASmallerPictureIsCentred() throws IOException {
    Run run =
        Runs.with(
            run(6, 100_000_000).history(),
            List.of(Runs.still(0, 6, 6, 0xFF0000), Runs.still(4, 2, 2, 0x00FF00)));
    assertThat(gif(run, 1, 99))
        .containsExactly(new Shown(0xFF0000, 0xFF0000, 30), new Shown(0x00FF00, 0, 20));
  }

  @Test
  void aRangeThatIsEmptyHasNoPicturesOrIsTooLongIsRefused() {
    Run run = run(40, 1_000_000_000);
    assertRefused(run, 50, 60, "The run has frames 0 to 39");
    assertRefused(run, 5, 4, "there are none");
    assertRefused(run, 0, 30, "they last 31.00 s, and the most is 30 s");
    assertRefused(
        Runs.with(run.history(), run.pictures().thumbnails().subList(9, 40)),
        0,
        8,
        "only from frame 9 on");
    assertThat(folder).isEmptyDirectory();
  }

  private void assertRefused(Run run, long from, long to, String reason) {
    assertThatThrownBy(() -> gif(run, from, to))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(reason);
  }
}
