package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;
import static java.lang.Integer.parseInt;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL11.GL_ALPHA;
import static org.lwjgl.opengl.GL11.GL_BLUE;
import static org.lwjgl.opengl.GL11.GL_BYTE;
import static org.lwjgl.opengl.GL11.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL11.GL_FLOAT;
import static org.lwjgl.opengl.GL11.GL_GREEN;
import static org.lwjgl.opengl.GL11.GL_INT;
import static org.lwjgl.opengl.GL11.GL_INTENSITY;
import static org.lwjgl.opengl.GL11.GL_LUMINANCE;
import static org.lwjgl.opengl.GL11.GL_LUMINANCE_ALPHA;
import static org.lwjgl.opengl.GL11.GL_RED;
import static org.lwjgl.opengl.GL11.GL_RGB;
import static org.lwjgl.opengl.GL11.GL_RGBA;
import static org.lwjgl.opengl.GL11.GL_SHORT;
import static org.lwjgl.opengl.GL11.GL_STENCIL_INDEX;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL12.GL_BGR;
import static org.lwjgl.opengl.GL12.GL_BGRA;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_BYTE_2_3_3_REV;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_BYTE_3_3_2;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_INT_10_10_10_2;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_INT_2_10_10_10_REV;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_INT_8_8_8_8;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_SHORT_1_5_5_5_REV;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_SHORT_4_4_4_4;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_SHORT_4_4_4_4_REV;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_SHORT_5_5_5_1;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_SHORT_5_6_5;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_SHORT_5_6_5_REV;
import static org.lwjgl.opengl.GL21.GL_SRGB;
import static org.lwjgl.opengl.GL21.GL_SRGB_ALPHA;
import static org.lwjgl.opengl.GL30.GL_BGRA_INTEGER;
import static org.lwjgl.opengl.GL30.GL_BGR_INTEGER;
import static org.lwjgl.opengl.GL30.GL_FLOAT_32_UNSIGNED_INT_24_8_REV;
import static org.lwjgl.opengl.GL30.GL_HALF_FLOAT;
import static org.lwjgl.opengl.GL30.GL_RED_INTEGER;
import static org.lwjgl.opengl.GL30.GL_RG;
import static org.lwjgl.opengl.GL30.GL_RGBA_INTEGER;
import static org.lwjgl.opengl.GL30.GL_RGB_INTEGER;
import static org.lwjgl.opengl.GL30.GL_RG_INTEGER;
import static org.lwjgl.opengl.GL30.GL_UNSIGNED_INT_10F_11F_11F_REV;
import static org.lwjgl.opengl.GL30.GL_UNSIGNED_INT_24_8;
import static org.lwjgl.opengl.GL30.GL_UNSIGNED_INT_5_9_9_9_REV;
import static org.lwjgl.opengles.OESTextureHalfFloat.GL_HALF_FLOAT_OES;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Knows how many bytes pixels take, in a texture and on their way to it. */
final class Formats {
  private static final List<Format> KNOWN = read();
  private static final int[] NUMBERS = new int[KNOWN.size()];

  static {
    for (int i = 0; i < NUMBERS.length; i++) {
      NUMBERS[i] = KNOWN.get(i).number();
    }
  }

  /** It stores pixels in blocks. Unless it is compressed, a block is one pixel. */
  record Format(int number, String name, int bits, int blockWidth, int blockHeight) {}

  private Formats() {}

  static List<Format> all() {
    return KNOWN;
  }

  static String name(int internal) {
    int at = Arrays.binarySearch(NUMBERS, internal);
    return at >= 0 ? KNOWN.get(at).name() : "format 0x".concat(Integer.toHexString(internal));
  }

  /** The type is that of the pixels which came with the format, or 0. */
  static long storedBytes(int internal, int type, int width, int height, int depth) {
    int at = Arrays.binarySearch(NUMBERS, internal);
    Format format = at >= 0 ? KNOWN.get(at) : null;
    if (format != null && format.bits() > 0) {
      long blocks = up(width, format.blockWidth()) * up(height, format.blockHeight()) * depth;
      return up(blocks * format.bits(), Byte.SIZE);
    }
    return times(unsizedBytes(internal, type), width, height, depth);
  }

  /** Without the padding at the ends of rows. */
  static long sentBytes(int format, int type, int width, int height, int depth) {
    int pixel =
        switch (type) {
          case GL_BYTE, GL_UNSIGNED_BYTE -> channels(format);
          case GL_SHORT, GL_UNSIGNED_SHORT, GL_HALF_FLOAT, GL_HALF_FLOAT_OES ->
              2 * channels(format);
          case GL_INT, GL_UNSIGNED_INT, GL_FLOAT -> 4 * channels(format);
          case GL_UNSIGNED_BYTE_3_3_2, GL_UNSIGNED_BYTE_2_3_3_REV -> 1;
          case GL_UNSIGNED_SHORT_5_6_5,
              GL_UNSIGNED_SHORT_5_6_5_REV,
              GL_UNSIGNED_SHORT_4_4_4_4,
              GL_UNSIGNED_SHORT_4_4_4_4_REV,
              GL_UNSIGNED_SHORT_5_5_5_1,
              GL_UNSIGNED_SHORT_1_5_5_5_REV ->
              2;
          case GL_UNSIGNED_INT_8_8_8_8,
              GL_UNSIGNED_INT_8_8_8_8_REV,
              GL_UNSIGNED_INT_10_10_10_2,
              GL_UNSIGNED_INT_2_10_10_10_REV,
              GL_UNSIGNED_INT_24_8,
              GL_UNSIGNED_INT_10F_11F_11F_REV,
              GL_UNSIGNED_INT_5_9_9_9_REV ->
              4;
          case GL_FLOAT_32_UNSIGNED_INT_24_8_REV -> 8;
          default -> 0;
        };
    return times(pixel, width, height, depth);
  }

  /** A format such as plain RGBA has the size of the usual pixels. With others, drivers differ. */
  private static int unsizedBytes(int internal, int type) {
    if (internal == GL_DEPTH_COMPONENT) {
      return 0;
    }
    // OpenGL 1.0 gave the number of channels in place of a format.
    int channels = internal >= 1 && internal <= 4 ? internal : channels(internal);
    return switch (type) {
      case GL_UNSIGNED_BYTE, GL_UNSIGNED_INT_8_8_8_8, GL_UNSIGNED_INT_8_8_8_8_REV -> channels;
      case GL_UNSIGNED_SHORT_5_6_5, GL_UNSIGNED_SHORT_4_4_4_4, GL_UNSIGNED_SHORT_5_5_5_1 ->
          channels >= 3 ? 2 : 0;
      default -> 0;
    };
  }

  private static int channels(int format) {
    return switch (format) {
      case GL_RED,
          GL_GREEN,
          GL_BLUE,
          GL_ALPHA,
          GL_LUMINANCE,
          GL_INTENSITY,
          GL_RED_INTEGER,
          GL_DEPTH_COMPONENT,
          GL_STENCIL_INDEX ->
          1;
      case GL_RG, GL_RG_INTEGER, GL_LUMINANCE_ALPHA -> 2;
      case GL_RGB, GL_BGR, GL_SRGB, GL_RGB_INTEGER, GL_BGR_INTEGER -> 3;
      case GL_RGBA, GL_BGRA, GL_SRGB_ALPHA, GL_RGBA_INTEGER, GL_BGRA_INTEGER -> 4;
      default -> 0;
    };
  }

  private static long times(int pixelBytes, int width, int height, int depth) {
    return pixelBytes == 0 ? UNKNOWN : (long) pixelBytes * width * height * depth;
  }

  private static long up(long value, int unit) {
    return (value + unit - 1) / unit;
  }

  private static List<Format> read() {
    try (InputStream file = requireNonNull(Formats.class.getResourceAsStream("formats.txt"))) {
      List<Format> formats = new ArrayList<>();
      for (String line : new String(file.readAllBytes(), UTF_8).lines().toList()) {
        if (!line.startsWith("#")) {
          String[] words = line.split(" ", -1);
          formats.add(
              new Format(
                  parseInt(words[0], 16),
                  words[1],
                  parseInt(words[2]),
                  parseInt(words[3]),
                  parseInt(words[4])));
        }
      }
      return List.copyOf(formats);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
