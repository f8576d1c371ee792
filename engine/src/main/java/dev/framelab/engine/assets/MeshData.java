package dev.framelab.engine.assets;

import java.util.Arrays;

/**
 * Vertices and indices from which a mesh is loaded. The load checks them. Immutable, so any thread
 * may use it.
 */
public final class MeshData {
  private static final int WHITE = 0xFFFFFFFF;

  private final float[] positions;
  private final int[] colours;
  private final int[] indices;

  private MeshData(float[] positions, int[] colours, int[] indices) {
    this.positions = positions;
    this.colours = colours;
    this.indices = indices;
  }

  /**
   * {@return white vertices joined into triangles}
   *
   * @param positions x, y and z of each vertex; at most 65,536 vertices
   * @param indices three vertices for each triangle, counter-clockwise as seen from its front
   */
  public static MeshData of(float[] positions, int... indices) {
    int[] white = new int[positions.length / 3];
    Arrays.fill(white, WHITE);
    return new MeshData(positions.clone(), white, indices.clone());
  }

  /**
   * {@return the same triangles with coloured vertices}
   *
   * @param argb one colour for each vertex, as {@code 0xAARRGGBB}
   */
  public MeshData withColours(int... argb) {
    return new MeshData(positions, argb.clone(), indices);
  }

  /** {@return a copy of the positions, three numbers a vertex} */
  public float[] positions() {
    return positions.clone();
  }

  /** {@return a copy of the colours, as {@code 0xAARRGGBB}} */
  public int[] colours() {
    return colours.clone();
  }

  /** {@return a copy of the indices} */
  public int[] indices() {
    return indices.clone();
  }
}
