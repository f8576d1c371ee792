package dev.framelab.engine.backend;

import dev.framelab.engine.game.Settings;

/** What one draw's constants are. In a batch, each instance brings the same. */
public enum DrawFormat {
  /** Local-to-world, column by column. */
  MATRIX(16),
  /** That, and then the tint's red, green, blue and alpha. */
  MATRIX_AND_TINT(20);

  private final int floats;

  DrawFormat(int floats) {
    this.floats = floats;
  }

  public static DrawFormat of(Settings settings) {
    return settings.tints() ? MATRIX_AND_TINT : MATRIX;
  }

  public boolean hasTint() {
    return this == MATRIX_AND_TINT;
  }

  public int floats() {
    return floats;
  }

  public int bytes() {
    return floats * Float.BYTES;
  }
}
