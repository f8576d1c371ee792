package dev.framelab.engine.resources;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.limits.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Checked mesh data in the form that every back end uploads: the indices, then the vertices. An
 * index is 16 bits; a vertex is three floats and four colour bytes (red, green, blue, alpha).
 *
 * <p>A mesh with texture coordinates or normals has its surface after that: u, v and the normal of
 * each vertex, with zeros for whichever it lacks. So a plain mesh pays nothing for them.
 */
public record PackedMesh(ByteBuffer bytes, int vertexCount, int indexCount) {
  public static final int SURFACE_BYTES = 20;
  public static final int NORMAL_OFFSET = 8;
  public static final int VERTEX_BYTES = 16;
  public static final int COLOUR_OFFSET = 12;

  static PackedMesh of(String name, MeshData data) {
    float[] positions = data.positions();
    int[] colours = data.colours();
    int[] indices = data.indices();
    float[] uv = data.textureCoordinates();
    float[] normals = data.normals();
    String problem = problem(positions, colours, indices);
    if (problem == null) {
      problem = problem("texture coordinate", uv, 2, colours.length);
    }
    if (problem == null) {
      problem = problem("normal", normals, 3, colours.length);
    }
    if (problem != null) {
      throw new AssetException("Cannot load mesh '" + name + "': " + problem + ".");
    }
    boolean surface = uv.length > 0 || normals.length > 0;
    ByteBuffer bytes =
        ByteBuffer.allocate(vertexOffset(indices.length) + colours.length * bytesEach(surface))
            .order(ByteOrder.nativeOrder());
    for (int index : indices) {
      bytes.putShort((short) index);
    }
    bytes.position(vertexOffset(indices.length));
    for (int v = 0; v < colours.length; v++) {
      bytes
          .putFloat(positions[3 * v])
          .putFloat(positions[3 * v + 1])
          .putFloat(positions[3 * v + 2]);
      int argb = colours[v];
      bytes
          .put((byte) (argb >> 16))
          .put((byte) (argb >> 8))
          .put((byte) argb)
          .put((byte) (argb >> 24));
    }
    for (int v = 0; surface && v < colours.length; v++) {
      putOrZeros(uv, v, 2, bytes);
      putOrZeros(normals, v, 3, bytes);
    }
    return new PackedMesh(bytes.flip(), colours.length, indices.length);
  }

  /** Wraps the bytes that a back end has read back from a mesh's GPU buffer. */
  public static PackedMesh ofBytes(ByteBuffer bytes, int indexCount, boolean surface) {
    return new PackedMesh(
        bytes, (bytes.limit() - vertexOffset(indexCount)) / bytesEach(surface), indexCount);
  }

  public boolean hasSurface() {
    return bytes.limit() > surfaceOffset();
  }

  public int surfaceOffset() {
    return vertexOffset() + vertexCount * VERTEX_BYTES;
  }

  public int vertexOffset() {
    return vertexOffset(indexCount);
  }

  /** The vertices follow the indices, padded so that their floats start at a multiple of 4. */
  public static int vertexOffset(int indexCount) {
    return (indexCount + indexCount % 2) * Short.BYTES;
  }

  private static int bytesEach(boolean surface) {
    return VERTEX_BYTES + (surface ? SURFACE_BYTES : 0);
  }

  private static void putOrZeros(float[] numbers, int vertex, int each, ByteBuffer into) {
    for (int i = 0; i < each; i++) {
      into.putFloat(numbers.length == 0 ? 0 : numbers[vertex * each + i]);
    }
  }

  private static @Nullable String problem(String what, float[] numbers, int each, int vertices) {
    if (numbers.length != 0 && numbers.length != each * vertices) {
      return "it has %s %s numbers, but needs %s for each of its %s vertices"
          .formatted(numbers.length, what, each, vertices);
    }
    for (int i = 0; i < numbers.length; i++) {
      if (!Float.isFinite(numbers[i])) {
        return "the %s of vertex %s has %s in it".formatted(what, i / each, numbers[i]);
      }
    }
    return null;
  }

  private static @Nullable String problem(float[] positions, int[] colours, int[] indices) {
    int vertices = positions.length / 3;
    if (vertices == 0 || positions.length % 3 != 0) {
      return "it has " + positions.length + " position numbers, but needs three for each vertex";
    }
    if (vertices > Limits.VERTICES) {
      return "it has "
          + vertices
          + " vertices, but 16-bit indices reach only "
          + Limits.VERTICES
          + "; split it";
    }
    if (colours.length != vertices) {
      return "it has " + colours.length + " colours for " + vertices + " vertices";
    }
    if (indices.length == 0 || indices.length % 3 != 0) {
      return "it has " + indices.length + " indices, but needs three for each triangle";
    }
    for (int i = 0; i < positions.length; i++) {
      if (!Float.isFinite(positions[i])) {
        return "%c of vertex %s is %s".formatted("xyz".charAt(i % 3), i / 3, positions[i]);
      }
    }
    for (int i = 0; i < indices.length; i++) {
      if (indices[i] < 0 || indices[i] >= vertices) {
        return "indices[%s] is %s, out of range for vertices 0 to %s"
            .formatted(i, indices[i], vertices - 1);
      }
    }
    return null;
  }
}
