package dev.framelab.probes.common.steering;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A paused frame, drawn again up to one of its draws.
 *
 * @param draw null if no pair was asked about, or none drew the pixel
 */
public record Replay(
    long frame,
    int draws,
    List<Float> clearColour,
    List<Float> frameConstants,
    @Nullable Draw draw) {
  /**
   * All that one pair's draw used.
   *
   * @param renderState the bits of those states that are on
   * @param tint {@code 0xAARRGGBB}, or null in a game without tints
   * @param material null if a bare effect was submitted
   */
  public record Draw(
      int slot,
      int renderState,
      List<Float> localToWorld,
      @Nullable Integer tint,
      @Nullable Material material,
      String vertexShader,
      String fragmentShader,
      Geometry mesh) {}

  /** A material's effect, by its id, and its constants. The colour is {@code 0xAARRGGBB}. */
  public record Material(int effect, int colour, List<Float> values) {}

  /**
   * One of a material's textures, with one of its levels as the GPU has it.
   *
   * @param rgba that level's red, green, blue and alpha bytes, top row first
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Texture(int asset, int level, int width, int height, byte[] rgba) {
    /** The first level with no longer side is the one that is read. */
    public static final int MAX_SIDE = 128;
  }

  /**
   * A page of a mesh as the GPU has it: vertices, and triangles, from number {@code first} on.
   *
   * @param surface u, v and the normal's x, y and z for each vertex; empty for a plain mesh
   */
  public record Geometry(
      int vertexCount,
      int triangleCount,
      int first,
      List<Vertex> vertices,
      List<Float> surface,
      List<Integer> indices) {
    public static final int SURFACE_FLOATS = 5;
    public static final int PAGE = 500;
  }

  /** The colour is {@code 0xRRGGBBAA}. */
  public record Vertex(float x, float y, float z, int colour) {}
}
