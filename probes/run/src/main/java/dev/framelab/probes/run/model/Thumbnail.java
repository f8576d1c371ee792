package dev.framelab.probes.run.model;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;

/**
 * A frame's picture, shrunk and compressed so that it can be kept. Equal pictures in a row share
 * one array.
 *
 * @param deflated red, green and blue bytes, top row first, in zlib's format
 */
@SuppressWarnings("ArrayRecordComponent")
public record Thumbnail(long frame, int width, int height, byte[] deflated) {
  public static final int MAX_SIDE = 512;

  public Picture picture() {
    byte[] rgb = new byte[width * height * 3];
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
      in.readNBytes(rgb, 0, rgb.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int[] argb = new int[width * height];
    for (int i = 0, at = 0; i < argb.length; i++, at += 3) {
      argb[i] =
          0xFF000000 | (rgb[at] & 0xFF) << 16 | (rgb[at + 1] & 0xFF) << 8 | (rgb[at + 2] & 0xFF);
    }
    return new Picture(width, height, argb);
  }

  public boolean looksLike(Thumbnail other) {
    return width == other.width
        && height == other.height
        && Arrays.equals(deflated, other.deflated);
  }
}
