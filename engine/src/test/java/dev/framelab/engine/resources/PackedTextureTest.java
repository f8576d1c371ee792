package dev.framelab.engine.resources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.limits.Limits;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedTextureTest {
  @TempDir Path folder;

  /** One level's pixels, as {@code 0xRRGGBBAA}. */
  private static int[] pixels(TextureData data, int level) {
    try (PackedTexture packed = PackedTexture.of("t", data)) {
      ByteBuffer bytes = packed.level(level).order(ByteOrder.BIG_ENDIAN);
      return IntStream.range(0, bytes.remaining() / 4).map(i -> bytes.getInt(4 * i)).toArray();
    }
  }

  private static byte[] saved(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    assertThat(ImageIO.write(image, format, file)).isTrue();
    return file.toByteArray();
  }

  private static byte[] noise(String format) throws IOException {
    BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
    return saved(image, format);
  }

  private void assertRefused(byte[] file, String cause) throws IOException {
    assertRefused(Files.write(folder.resolve("brick wall é.png"), file), cause);
  }

  private static void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> PackedTexture.of("wall", TextureData.file(file)))
        .isInstanceOf(AssetException.class)
        .hasMessageContainingAll("texture 'wall'", file.toString(), cause);
  }

  @Test
  void theGamesOwnPixelsArriveUnchangedWithTheTopRowFirst() {
    assertThat(pixels(TextureData.of(1, 3, 0x11223344, 0x00667788, 0xFFAABBCC), 0))
        .containsExactly(0x22334411, 0x66778800, 0xAABBCCFF);
  }

  @Test
  void aMipmapIsTheMeanOfWhatIsVisible() {
    assertThat(pixels(TextureData.of(2, 1, 0xFF200000, 0xFF400080), 1)).containsExactly(0x300040FF);
    assertThat(pixels(TextureData.of(2, 1, 0xFEFF0000, 0x0000FF00), 1)).containsExactly(0xFF00007F);
  }

  @Test
  void levelsHalveDownToOnePixelWhateverTheSize() {
    try (PackedTexture packed = PackedTexture.of("t", TextureData.of(10, 3, new int[30]))) {
      assertThat(packed.levels()).isEqualTo(4);
      assertThat(packed.bytes().remaining()).isEqualTo(4 * (10 * 3 + 5 + 2 + 1));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY})
  void aGreyImageKeepsItsValues(int type) throws IOException {
    BufferedImage image = new BufferedImage(1, 1, type);
    image.getRaster().setSample(0, 0, 0, type == BufferedImage.TYPE_BYTE_GRAY ? 0x40 : 0x4040);

    assertThat(pixels(TextureData.encoded(saved(image, "png")), 0)).containsExactly(0x404040FF);
  }

  @Test
  void aJpegWithOtherDataAfterItsEndIsTheSameImage() throws IOException {
    byte[] clean = noise("jpg");
    byte[] longer =
        ByteBuffer.allocate(clean.length + 8).put(clean).putShort((short) 0xFFDA).array();

    assertThat(pixels(TextureData.encoded(longer), 0))
        .isEqualTo(pixels(TextureData.encoded(clean), 0));
  }

  @Test
  void aBadFileIsNamedWithTheCause() throws IOException {
    byte[] png = noise("png");
    byte[] jpeg = noise("jpg");

    assertRefused(folder.resolve("missing.png"), "cannot be read");
    assertRefused(folder, "cannot be read");
    assertRefused(new byte[0], "is empty");
    assertRefused(Files.writeString(folder.resolve("page.png"), "<html>404</html>"), "not a PNG");
    assertRefused(Arrays.copyOf(png, png.length / 2), "cannot be decoded");
    assertRefused(Arrays.copyOf(jpeg, jpeg.length / 2), "is cut off");
    assertThatThrownBy(() -> PackedTexture.of("t", TextureData.resource(getClass(), "gone.png")))
        .hasMessageContainingAll("gone.png", "not found");
  }

  @Test
  void anImagePastALimitIsRefusedBeforeItIsDecoded() throws IOException {
    int most = Limits.TEXTURE_SIDE;
    byte[] widest = saved(new BufferedImage(most, 1, BufferedImage.TYPE_INT_RGB), "png");
    Path huge = folder.resolve("huge.png");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(Limits.IMAGE_BYTES + 1L);
    }

    assertThat(pixels(TextureData.encoded(widest), 0)).hasSize(most);
    assertRefused(
        saved(new BufferedImage(most + 1, 1, BufferedImage.TYPE_INT_RGB), "png"), "8193 by 1");
    assertRefused(huge, "limit of 300 MiB");
  }
}
