package dev.framelab.engine.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_PP_SLM_TRIANGLE_LIMIT;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_PP_SLM_VERTEX_LIMIT;
import static org.lwjgl.assimp.Assimp.aiApplyPostProcessing;
import static org.lwjgl.assimp.Assimp.aiCreatePropertyStore;
import static org.lwjgl.assimp.Assimp.aiGetEmbeddedTexture;
import static org.lwjgl.assimp.Assimp.aiImportFileExWithProperties;
import static org.lwjgl.assimp.Assimp.aiProcess_FindDegenerates;
import static org.lwjgl.assimp.Assimp.aiProcess_FindInstances;
import static org.lwjgl.assimp.Assimp.aiProcess_ForceGenNormals;
import static org.lwjgl.assimp.Assimp.aiProcess_GenNormals;
import static org.lwjgl.assimp.Assimp.aiProcess_GenSmoothNormals;
import static org.lwjgl.assimp.Assimp.aiProcess_JoinIdenticalVertices;
import static org.lwjgl.assimp.Assimp.aiProcess_RemoveRedundantMaterials;
import static org.lwjgl.assimp.Assimp.aiProcess_SortByPType;
import static org.lwjgl.assimp.Assimp.aiProcess_SplitLargeMeshes;
import static org.lwjgl.assimp.Assimp.aiProcess_Triangulate;
import static org.lwjgl.assimp.Assimp.aiProcess_ValidateDataStructure;
import static org.lwjgl.assimp.Assimp.aiReleaseImport;
import static org.lwjgl.assimp.Assimp.aiReleasePropertyStore;
import static org.lwjgl.assimp.Assimp.aiSetImportPropertyFloat;
import static org.lwjgl.assimp.Assimp.aiSetImportPropertyInteger;
import static org.lwjgl.assimp.Assimp.naiGetErrorString;
import static org.lwjgl.system.MemoryUtil.memByteBufferNT1;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.limits.Limits;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;

/** A model as Assimp has read it, in native memory until this is closed. */
final class AssimpScene implements AutoCloseable {
  /** These steps are quick, and after them the triangles can be counted. */
  private static final int FIRST_STEPS =
      aiProcess_ValidateDataStructure
          | aiProcess_RemoveRedundantMaterials
          | aiProcess_Triangulate
          | aiProcess_FindDegenerates
          | aiProcess_SortByPType;

  /** These are slow, so they run only on a model that is within the limits. */
  private static final int LATER_STEPS =
      aiProcess_FindInstances | aiProcess_JoinIdenticalVertices | aiProcess_SplitLargeMeshes;

  /** Where normals have to be made, faces that meet at a greater angle keep a sharp edge. */
  private static final float SMOOTH_DEGREES = 50;

  private final List<String> missingMaterials;
  private @Nullable AIScene scene;

  /** One of the scene's meshes, where one of its nodes puts it. */
  record Placement(int mesh, Matrix4fc toModel) {}

  private AssimpScene(AIScene scene, List<String> missingMaterials) {
    this.scene = scene;
    this.missingMaterials = missingMaterials;
  }

  static AssimpScene read(ModelFolder folder, ModelFormat format) {
    AssimpScene read = parse(folder, format);
    try {
      read.prepare(format);
      return read;
    } catch (RuntimeException | Error e) {
      read.close();
      throw e;
    }
  }

  /** Assimp keeps one error message for the whole process, so one thread parses at a time. */
  private static synchronized AssimpScene parse(ModelFolder folder, ModelFormat format) {
    AIPropertyStore options = requireNonNull(aiCreatePropertyStore());
    try (AssimpFiles files = new AssimpFiles(folder, format)) {
      aiSetImportPropertyInteger(options, AI_CONFIG_PP_SLM_VERTEX_LIMIT, Limits.VERTICES);
      aiSetImportPropertyInteger(options, AI_CONFIG_PP_SLM_TRIANGLE_LIMIT, Limits.MODEL_TRIANGLES);
      aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
      aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, 0);
      aiSetImportPropertyFloat(options, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, SMOOTH_DEGREES);
      // Given the bare name, Assimp asks for the other files just as the model spells them.
      AIScene scene =
          aiImportFileExWithProperties(folder.name(), FIRST_STEPS, files.system(), options);
      if (scene == null || files.failure().isPresent()) {
        aiReleaseImport(scene);
        throw new AssetException(files.failure().orElseGet(() -> lastError(format)));
      }
      return new AssimpScene(scene, files.missingMaterials());
    } finally {
      aiReleasePropertyStore(options);
    }
  }

  private static String lastError(ModelFormat format) {
    String said = UTF_8.decode(memByteBufferNT1(naiGetErrorString())).toString();
    String wanted =
        switch (format) {
          case OBJ -> "an OBJ file in UTF-8";
          case GLTF -> "a glTF 2 file";
          case FBX -> "an FBX file of 2011 or later";
        };
    return "It is damaged, or is not %s. Assimp says: %s"
        .formatted(wanted, said.replaceAll("\\p{Cntrl}+", " ").strip());
  }

  private void prepare(ModelFormat format) {
    int meshes = scene().mNumMeshes();
    requireAtMost(Limits.MODEL_PARTS, meshes, "parts");
    long triangles = placements().stream().mapToLong(at -> mesh(at.mesh()).triangles()).sum();
    requireAtMost(Limits.MODEL_TRIANGLES, triangles, "triangles");
    if (triangles == 0) {
      throw new AssetException(
          pointsAndLines() > 0
              ? "It has only points and lines, and the engine draws only triangles."
              : "It has no triangles.");
    }
    // The glTF specification asks for flat faces where a file has no normals.
    int steps = format == ModelFormat.GLTF ? aiProcess_GenNormals : aiProcess_GenSmoothNormals;
    for (int i = 0; i < meshes; i++) {
      mesh(i).requireFinite();
      steps |= mesh(i).hasBrokenNormals() ? aiProcess_ForceGenNormals : 0;
    }
    // If this fails, Assimp frees the scene itself.
    scene = aiApplyPostProcessing(scene(), steps | LATER_STEPS);
    if (scene == null) {
      throw new AssetException("Assimp read it, but could not prepare its meshes.");
    }
  }

  /** Every mesh of triangles, in the order of the file's nodes. */
  List<Placement> placements() {
    record Visit(AINode node, Matrix4fc parentToModel) {}
    List<Placement> placements = new ArrayList<>();
    Deque<Visit> waiting = new ArrayDeque<>();
    AINode root = scene().mRootNode();
    if (root != null) {
      waiting.push(new Visit(root, new Matrix4f()));
    }
    while (!waiting.isEmpty()) {
      Visit visit = waiting.pop();
      AINode node = visit.node();
      Matrix4fc toModel = visit.parentToModel().mul(affine(node.mTransformation()), new Matrix4f());
      for (int i = 0; i < node.mNumMeshes(); i++) {
        int mesh = requireNonNull(node.mMeshes()).get(i);
        if (mesh(mesh).triangles() > 0) {
          placements.add(new Placement(mesh, toModel));
        }
      }
      for (int i = node.mNumChildren() - 1; i >= 0; i--) {
        waiting.push(new Visit(AINode.create(requireNonNull(node.mChildren()).get(i)), toModel));
      }
    }
    requireAtMost(Limits.MODEL_PARTS, placements.size(), "parts");
    return placements;
  }

  /** Assimp names a matrix's rows a to d, and JOML takes it column by column. */
  private static Matrix4f affine(AIMatrix4x4 m) {
    return new Matrix4f(
        m.a1(), m.b1(), m.c1(), 0, m.a2(), m.b2(), m.c2(), 0, m.a3(), m.b3(), m.c3(), 0, m.a4(),
        m.b4(), m.c4(), 1);
  }

  AssimpMesh mesh(int index) {
    return new AssimpMesh(AIMesh.create(requireNonNull(scene().mMeshes()).get(index)));
  }

  AIMaterial material(int index) {
    return AIMaterial.create(requireNonNull(scene().mMaterials()).get(index));
  }

  /** An image's file that is stored inside the model. The bytes are good until the close. */
  record Embedded(long address, String name, ByteBuffer file) {}

  Optional<Embedded> embedded(String name) {
    AITexture texture = aiGetEmbeddedTexture(scene(), name);
    // A height of 0 means that the data are a file, and the width is then its length.
    return texture == null || texture.mHeight() != 0 || texture.mWidth() <= 0
        ? Optional.empty()
        : Optional.of(
            new Embedded(texture.address(), text(texture.mFilename()), texture.pcDataCompressed()));
  }

  long pointsAndLines() {
    long count = 0;
    for (int i = 0; i < scene().mNumMeshes(); i++) {
      count += mesh(i).pointsAndLines();
    }
    return count;
  }

  List<String> missingMaterials() {
    return missingMaterials;
  }

  static String text(AIString string) {
    return UTF_8.decode(string.data()).toString();
  }

  static void requireAtMost(long most, long count, String what) {
    if (count > most) {
      throw new AssetException(
          String.format(Locale.ROOT, "It has %,d %s, and the limit is %,d.", count, what, most));
    }
  }

  private AIScene scene() {
    return requireNonNull(scene);
  }

  @Override
  public void close() {
    aiReleaseImport(scene);
    scene = null;
  }
}
