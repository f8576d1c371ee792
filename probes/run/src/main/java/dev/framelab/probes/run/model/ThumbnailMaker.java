package dev.framelab.probes.run.model;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.jspecify.annotations.Nullable;

/** Shrinks and compresses pictures, in buffers that it uses again. One thread at a time. */
final class ThumbnailMaker {
  private final ByteArrayOutputStream compressed = new ByteArrayOutputStream();
  private final int maxSide;
  private byte[] rgb = new byte[0];
  private byte[] previousRgb = new byte[0];
  private @Nullable Thumbnail previous;

  ThumbnailMaker(int maxSide) {
    this.maxSide = maxSide;
  }

  Thumbnail of(long frame, Picture picture) {
    int step = (Math.max(picture.width(), picture.height()) + maxSide - 1) / maxSide;
    int width = Math.max(1, picture.width() / step);
    int height = Math.max(1, picture.height() / step);
    if (rgb.length != width * height * 3) {
      rgb = new byte[width * height * 3];
    }
    shrink(picture, step, width, height);
    byte[] deflated =
        previous != null && previous.width() == width && Arrays.equals(rgb, previousRgb)
            ? previous.deflated()
            : deflate();
    byte[] spare = previousRgb;
    previousRgb = rgb;
    rgb = spare;
    previous = new Thumbnail(frame, width, height, deflated);
    return previous;
  }

  /** Each pixel is the mean of two on a diagonal, which smooths edges at little cost. */
  private void shrink(Picture picture, int step, int width, int height) {
    int[] argb = picture.argb();
    int diagonal =
        Math.min(step / 2, picture.height() - 1) * picture.width()
            + Math.min(step / 2, picture.width() - 1);
    int to = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0, from = y * step * picture.width(); x < width; x++, from += step) {
        int a = argb[from];
        int b = argb[from + diagonal];
        int mean = (a & b) + (((a ^ b) & 0xFEFEFE) >> 1);
        rgb[to++] = (byte) (mean >> 16);
        rgb[to++] = (byte) (mean >> 8);
        rgb[to++] = (byte) mean;
      }
    }
  }

  private byte[] deflate() {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    compressed.reset();
    try (OutputStream out = new DeflaterOutputStream(compressed, deflater, 8192)) {
      out.write(rgb);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return compressed.toByteArray();
  }
}
