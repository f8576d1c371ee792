package dev.framelab.probes.capture;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.InflaterInputStream;

/**
 * A frame's picture, made small enough to keep. Equal pictures in a row share one array.
 *
 * @param deflated red, green and blue bytes, top row first, in zlib's format
 */
@SuppressWarnings("ArrayRecordComponent")
public record Still(long frame, int width, int height, byte[] deflated) {
  public static final int MAX_SIDE = 512;

  public Picture picture() {
    byte[] rgb = new byte[width * height * 3];
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
      in.readNBytes(rgb, 0, rgb.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int[] argb = new int[width * height];
    Arrays.setAll(
        argb,
        i ->
            0xFF000000
                | (rgb[3 * i] & 0xFF) << 16
                | (rgb[3 * i + 1] & 0xFF) << 8
                | (rgb[3 * i + 2] & 0xFF));
    return new Picture(width, height, argb);
  }
}
