package dev.framelab.engine.models;

import static org.lwjgl.assimp.Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS;
import static org.lwjgl.assimp.Assimp.aiPrimitiveType_TRIANGLE;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.MeshData;
import java.nio.IntBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;

/** One of Assimp's meshes. Its faces are all points, all lines or all triangles. */
record AssimpMesh(AIMesh mesh) {
  String name() {
    return AssimpScene.text(mesh.mName());
  }

  int material() {
    return mesh.mMaterialIndex();
  }

  int triangles() {
    return (mesh.mPrimitiveTypes() & aiPrimitiveType_TRIANGLE) == 0 ? 0 : mesh.mNumFaces();
  }

  int pointsAndLines() {
    return mesh.mNumFaces() - triangles();
  }

  void requireFinite() {
    for (float number : floats(mesh.mVertices())) {
      if (!Float.isFinite(number)) {
        throw new AssetException("A vertex of its mesh '%s' is at %s.".formatted(name(), number));
      }
    }
  }

  /** Whether it has normals that cannot light it: one is not a number, or all are zero. */
  boolean hasBrokenNormals() {
    AIVector3D.Buffer normals = mesh.mNormals();
    if (normals == null || triangles() == 0) {
      return false;
    }
    double sum = 0;
    for (float number : floats(normals)) {
      sum += Math.abs(number);
    }
    return sum == 0 || !Double.isFinite(sum);
  }

  /** Widens the box from min to max, so that it holds this mesh at that place. */
  void addToBounds(Matrix4fc toModel, Vector3f min, Vector3f max) {
    float[] xyz = floats(mesh.mVertices());
    Vector3f point = new Vector3f();
    for (int i = 0; i < xyz.length; i += 3) {
      if (!toModel.transformPosition(xyz[i], xyz[i + 1], xyz[i + 2], point).isFinite()) {
        throw new AssetException(
            "The transform of its mesh '%s' is NaN or infinite.".formatted(name()));
      }
      min.min(point);
      max.max(point);
    }
  }

  /**
   * Copies the mesh out of Assimp's memory.
   *
   * @param mirrored whether a mirroring transform will place it. That turns each triangle's corners
   *     clockwise, so they are stored in the other order
   */
  MeshData data(Surface surface, ModelFormat format, boolean mirrored) {
    MeshData data = MeshData.of(floats(mesh.mVertices()), indices(mirrored));
    AIVector3D.Buffer normals = mesh.mNormals();
    if (normals != null) {
      float[] xyz = floats(normals);
      for (int i = 0; i < xyz.length; i++) {
        xyz[i] = finite(xyz[i]);
      }
      data = data.withNormals(xyz);
    }
    AIColor4D.Buffer colours = mesh.mColors(0);
    if (colours != null) {
      data =
          data.withColours(
              colours.stream().mapToInt(colour -> Surface.argb(colour, format)).toArray());
    }
    int set = surface.coordinateSet();
    AIVector3D.Buffer coordinates =
        set >= 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? mesh.mTextureCoords(set) : null;
    if (coordinates == null) {
      coordinates = mesh.mTextureCoords(0);
    }
    return coordinates == null ? data : data.withTextureCoordinates(uv(coordinates, surface));
  }

  private int[] indices(boolean mirrored) {
    int[] indices = new int[3 * triangles()];
    AIFace.Buffer faces = mesh.mFaces();
    for (int face = 0; face < triangles(); face++) {
      IntBuffer corners = faces.get(face).mIndices();
      indices[3 * face] = corners.get(0);
      indices[3 * face + 1] = corners.get(mirrored ? 2 : 1);
      indices[3 * face + 2] = corners.get(mirrored ? 1 : 2);
    }
    return indices;
  }

  /** Assimp counts v up from the image's bottom, and the engine counts it down from the top. */
  private static float[] uv(AIVector3D.Buffer coordinates, Surface surface) {
    float[] uvw = floats(coordinates);
    float[] uv = new float[uvw.length / 3 * 2];
    Vector2f point = new Vector2f();
    for (int vertex = 0; vertex < uvw.length / 3; vertex++) {
      surface.tiling().transformPosition(uvw[3 * vertex], 1 - uvw[3 * vertex + 1], point);
      uv[2 * vertex] = finite(point.x);
      uv[2 * vertex + 1] = finite(point.y);
    }
    return uv;
  }

  private static float finite(float number) {
    return Float.isFinite(number) ? number : 0;
  }

  private static float[] floats(AIVector3D.Buffer vectors) {
    float[] xyz = new float[3 * vectors.remaining()];
    memFloatBuffer(vectors.address(), xyz.length).get(xyz);
    return xyz;
  }
}
