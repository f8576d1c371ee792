package dev.framelab.probes.run.model;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.IntBuffer;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels as {@code 0xAARRGGBB}, top row first. The array may be longer than the picture. */
@SuppressWarnings("ArrayRecordComponent")
public record Picture(int width, int height, int[] argb) {
  public static Picture flipped(int width, int height, IntBuffer bottomRowFirst, int[] into) {
    for (int y = 0; y < height; y++) {
      bottomRowFirst.get((height - 1 - y) * width, into, y * width, width);
    }
    return new Picture(width, height, into);
  }

  /** The colour as {@code 0xRRGGBB}. */
  public int rgb(int x, int y) {
    return argb[y * width + x] & 0xFFFFFF;
  }

  public void writePng(OutputStream out) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, argb, 0, width);
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", stream);
    }
  }
}
