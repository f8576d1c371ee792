package dev.framelab.engine.resources;

import java.nio.FloatBuffer;

/** Turns a game's colours, which are {@code 0xAARRGGBB}, into what shaders read. */
public final class Colours {
  public static final int WHITE = 0xFFFFFFFF;

  private Colours() {}

  /** Appends red, green, blue and alpha, each from 0 to 1. */
  public static FloatBuffer put(int argb, FloatBuffer into) {
    return into.put((argb >> 16 & 0xFF) / 255f)
        .put((argb >> 8 & 0xFF) / 255f)
        .put((argb & 0xFF) / 255f)
        .put((argb >>> 24) / 255f);
  }
}
