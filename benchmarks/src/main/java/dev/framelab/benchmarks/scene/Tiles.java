package dev.framelab.benchmarks.scene;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** The textures and the tints of a textured swarm. Every contender filters them trilinearly. */
public final class Tiles {
  public static final int SIDE = 16;
  public static final int LEVELS = 5;

  private Tiles() {}

  /** For the corners of {@link Swarm#positions}. The first row of pixels is at v = 0. */
  public static float[] textureCoordinates() {
    return new float[] {0, 1, 1, 1, 1, 0, 0, 0};
  }

  /**
   * Returns one level of one texture as red, green, blue and alpha bytes. Each channel is an even
   * slope, so a level that a driver averages is the same as the one made here.
   */
  public static ByteBuffer pixels(int texture, int level) {
    int side = SIDE >> level;
    ByteBuffer pixels = BufferUtils.createByteBuffer(side * side * 4);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        pixels.put(slope(x, side)).put(slope(y, side)).put((byte) (255 - 80 * texture));
        pixels.put((byte) 255);
      }
    }
    return pixels.flip();
  }

  /** Returns an opaque colour of the object's own, as {@code 0xAARRGGBB}. */
  public static int tint(int object) {
    return 0xFF808080 | ((object * 0x9E3779B1) >>> 8);
  }

  /** Returns the tint's red, green or blue, for a channel of 0, 1 or 2. */
  public static float tint(int object, int channel) {
    return ((tint(object) >> (16 - 8 * channel)) & 0xFF) / 255f;
  }

  private static byte slope(int place, int side) {
    return (byte) (96 + (2 * place + 1) * 64 / side);
  }
}
