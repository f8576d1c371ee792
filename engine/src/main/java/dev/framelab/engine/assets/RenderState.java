package dev.framelab.engine.assets;

/**
 * A switch on an effect. With none on, back faces are culled and later draws cover earlier ones.
 */
public enum RenderState {
  /** Mixes the fragment with the picture by the fragment's alpha. */
  ALPHA_BLENDING(1),
  /** Draws only what is nearer than the depth written so far. */
  DEPTH_TEST(2),
  /** Writes the depth of what is drawn. */
  DEPTH_WRITE(4),
  /** Draws clockwise triangles too. */
  DRAW_BOTH_SIDES(8);

  private final int bit;

  RenderState(int bit) {
    this.bit = bit;
  }

  /** {@return this state's bit in the course engine's render-state byte} */
  public int bit() {
    return bit;
  }
}
