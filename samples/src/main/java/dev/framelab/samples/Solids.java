package dev.framelab.samples;

import dev.framelab.engine.assets.MeshData;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3f;

/**
 * Meshes with normals and texture coordinates. Each is 1 across and centred on the origin. The
 * coordinates (0, 0) are an image's top left corner.
 */
final class Solids {
  private Solids() {}

  /** A level square that faces up, across which a texture repeats so many times. */
  static MeshData floor(float repeats) {
    float[] corners = {-0.5f, 0, 0.5f, 0.5f, 0, 0.5f, -0.5f, 0, -0.5f, 0.5f, 0, -0.5f};
    return MeshData.of(corners, Shapes.gridIndices(1, 1))
        .withNormals(0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0)
        .withTextureCoordinates(0, repeats, repeats, repeats, 0, 0, repeats, 0);
  }

  /** A cube has 24 vertices and not 8, since a corner has another normal on each of its faces. */
  static MeshData cube() {
    FloatBuffer positions = FloatBuffer.allocate(24 * 3);
    FloatBuffer normals = FloatBuffer.allocate(24 * 3);
    FloatBuffer coordinates = FloatBuffer.allocate(24 * 2);
    IntBuffer indices = IntBuffer.allocate(36);
    for (int face = 0; face < 6; face++) {
      for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int up = corner / 2;
        put(positions, turnToFace(face, new Vector3f(right - 0.5f, up - 0.5f, 0.5f)));
        put(normals, turnToFace(face, new Vector3f(0, 0, 1)));
        coordinates.put(right).put(1 - up);
      }
      for (int index : Shapes.gridIndices(1, 1)) {
        indices.put(4 * face + index);
      }
    }
    return MeshData.of(positions.array(), indices.array())
        .withNormals(normals.array())
        .withTextureCoordinates(coordinates.array());
  }

  /** A ball that wears a texture as a globe wears a map. */
  static MeshData sphere() {
    int columns = 48;
    int rows = 24;
    int vertices = (columns + 1) * (rows + 1);
    FloatBuffer positions = FloatBuffer.allocate(vertices * 3);
    FloatBuffer normals = FloatBuffer.allocate(vertices * 3);
    FloatBuffer coordinates = FloatBuffer.allocate(vertices * 2);
    for (int row = 0; row <= rows; row++) {
      // The last column lies on the first, but takes the texture's other edge.
      for (int column = 0; column <= columns; column++) {
        float u = (float) column / columns;
        float v = 1 - (float) row / rows;
        Vector3f normal =
            new Vector3f(0, 1, 0).rotateX((float) Math.PI * v).rotateY(2 * (float) Math.PI * u);
        put(normals, normal);
        put(positions, normal.mul(0.5f));
        coordinates.put(u).put(v);
      }
    }
    return MeshData.of(positions.array(), Shapes.gridIndices(columns, rows))
        .withNormals(normals.array())
        .withTextureCoordinates(coordinates.array());
  }

  /** Turns a vector from the front face to one of the four sides, the bottom or the top. */
  private static Vector3f turnToFace(int face, Vector3f vector) {
    float quarter = (float) Math.PI / 2;
    return face < 4
        ? vector.rotateY(face * quarter)
        : vector.rotateX(face == 4 ? quarter : -quarter);
  }

  private static void put(FloatBuffer buffer, Vector3f vector) {
    buffer.put(vector.x).put(vector.y).put(vector.z);
  }
}
