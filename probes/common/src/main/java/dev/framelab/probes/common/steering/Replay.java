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
  /** All that one pair's draw used. The render state is the bits of those states that are on. */
  public record Draw(
      int slot,
      int renderState,
      List<Float> localToWorld,
      String vertexShader,
      String fragmentShader,
      Geometry mesh) {}

  /** A page of a mesh as the GPU has it: vertices, and triangles, from number {@code first} on. */
  public record Geometry(
      int vertexCount, int triangleCount, int first, List<Vertex> vertices, List<Integer> indices) {
    public static final int PAGE = 500;
  }

  /** The colour is {@code 0xRRGGBBAA}. */
  public record Vertex(float x, float y, float z, int colour) {}
}
