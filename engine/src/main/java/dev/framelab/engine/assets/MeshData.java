package dev.framelab.engine.assets;

import java.util.Arrays;

/**
 * Vertices and indices from which a mesh is loaded. The load checks them. Immutable, so any thread
 * may use it.
 */
public final class MeshData {
  private static final int WHITE = 0xFFFFFFFF;
  private static final float[] NONE = {};

  private final float[] positions;
  private final int[] colours;
  private final int[] indices;
  private final float[] uv;
  private final float[] normals;

  private MeshData(float[] positions, int[] colours, int[] indices, float[] uv, float[] normals) {
    this.positions = positions;
    this.colours = colours;
    this.indices = indices;
    this.uv = uv;
    this.normals = normals;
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
    return new MeshData(positions.clone(), white, indices.clone(), NONE, NONE);
  }

  /**
   * {@return the same triangles with coloured vertices}
   *
   * @param argb one colour for each vertex, as {@code 0xAARRGGBB}
   */
  public MeshData withColours(int... argb) {
    return new MeshData(positions, argb.clone(), indices, uv, normals);
  }

  /**
   * {@return the same triangles with texture coordinates}
   *
   * @param uv u and v of each vertex; (0, 0) is an image's top left, and (1, 1) its bottom right
   */
  public MeshData withTextureCoordinates(float... uv) {
    return new MeshData(positions, colours, indices, uv.clone(), normals);
  }

  /**
   * {@return the same triangles with normals, without which they are drawn unlit}
   *
   * @param xyz the direction that the surface faces at each vertex
   */
  public MeshData withNormals(float... xyz) {
    return new MeshData(positions, colours, indices, uv, xyz.clone());
  }

  /** {@return a copy of the positions, three numbers a vertex} */
  public float[] positions() {
    return positions.clone();
  }

  /** {@return a copy of the colours, as {@code 0xAARRGGBB}} */
  public int[] colours() {
    return colours.clone();
  }

  /** {@return a copy of the texture coordinates, two numbers a vertex, or an empty array} */
  public float[] textureCoordinates() {
    return uv.clone();
  }

  /** {@return a copy of the normals, three numbers a vertex, or an empty array} */
  public float[] normals() {
    return normals.clone();
  }

  /** {@return a copy of the indices} */
  public int[] indices() {
    return indices.clone();
  }
}
