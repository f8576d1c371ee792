package dev.framelab.samples;

import dev.framelab.engine.assets.MeshData;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.BiFunction;
import org.joml.Vector2f;

/** Flat shapes, wound counter-clockwise. They are white unless they are given colours. */
final class Shapes {
  private Shapes() {}

  static MeshData rectangle(float left, float bottom, float right, float top) {
    float[] corners = {left, bottom, 0, right, bottom, 0, right, top, 0, left, top, 0};
    return MeshData.of(corners, 0, 1, 2, 0, 2, 3);
  }

  /** A regular polygon with a corner at the top. */
  static MeshData polygon(int sides, float radius, float x, float y) {
    return fan(sides, radius, radius, x, y);
  }

  static MeshData star(int points, float radius, float x, float y) {
    return fan(2 * points, radius, radius * 0.48f, x, y);
  }

  /** A strip of triangles between a half circle and a flatter arc with the same two ends. */
  static MeshData crescent(float radius, float x, float y) {
    int segments = 32;
    FloatBuffer positions = FloatBuffer.allocate((segments + 1) * 6);
    IntBuffer indices = IntBuffer.allocate(segments * 6);
    for (int i = 0; i <= segments; i++) {
      float across = radius * (float) Math.sin(Math.PI * i / segments);
      float up = radius * (float) Math.cos(Math.PI * i / segments);
      for (float out : new float[] {across, 0.4f * across}) {
        // Turned by about 20 degrees.
        positions.put(x - 0.94f * out - 0.34f * up).put(y + 0.94f * up - 0.34f * out).put(0);
      }
    }
    for (int v = 0; v < 2 * segments; v += 2) {
      indices.put(new int[] {v, v + 2, v + 1, v + 1, v + 2, v + 3});
    }
    return MeshData.of(positions.array(), indices.array());
  }

  /** The square from −1 to 1, which shades through the colours from its bottom to its top. */
  static MeshData gradient(int... argb) {
    return bands(1, argb, (along, up) -> new Vector2f(2 * along - 1, 2 * up - 1));
  }

  /** A disc of radius 1, which shades through the colours from its centre to its rim. */
  static MeshData disc(int... argb) {
    return bands(
        40,
        argb,
        (along, out) -> {
          double angle = 2 * Math.PI * along;
          return new Vector2f((float) Math.sin(angle), (float) Math.cos(angle)).mul(out);
        });
  }

  /** A row of vertices for each colour. The shape places each from two numbers between 0 and 1. */
  private static MeshData bands(int columns, int[] argb, BiFunction<Float, Float, Vector2f> shape) {
    int vertices = (columns + 1) * argb.length;
    FloatBuffer positions = FloatBuffer.allocate(vertices * 3);
    IntBuffer colours = IntBuffer.allocate(vertices);
    for (int row = 0; row < argb.length; row++) {
      for (int column = 0; column <= columns; column++) {
        Vector2f place = shape.apply((float) column / columns, row / (argb.length - 1f));
        positions.put(place.x).put(place.y).put(0);
        colours.put(argb[row]);
      }
    }
    return MeshData.of(positions.array(), gridIndices(columns, argb.length - 1))
        .withColours(colours.array());
  }

  /** Two triangles for each cell of a grid, whose vertices go row by row from the bottom left. */
  static int[] gridIndices(int columns, int rows) {
    IntBuffer indices = IntBuffer.allocate(columns * rows * 6);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int below = row * (columns + 1) + column;
        int above = below + columns + 1;
        indices.put(new int[] {below, below + 1, above + 1, below, above + 1, above});
      }
    }
    return indices.array();
  }

  /** Vertex 0 is the centre, and the corners take the two radii in turn. */
  private static MeshData fan(int corners, float even, float odd, float x, float y) {
    FloatBuffer positions = FloatBuffer.allocate((corners + 1) * 3).put(x).put(y).put(0);
    IntBuffer indices = IntBuffer.allocate(corners * 3);
    for (int i = 0; i < corners; i++) {
      double angle = 2 * Math.PI * i / corners;
      float radius = i % 2 == 0 ? even : odd;
      positions.put(x - radius * (float) Math.sin(angle));
      positions.put(y + radius * (float) Math.cos(angle)).put(0);
      indices.put(0).put(1 + i).put(1 + (i + 1) % corners);
    }
    return MeshData.of(positions.array(), indices.array());
  }
}
