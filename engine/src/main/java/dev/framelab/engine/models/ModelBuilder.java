package dev.framelab.engine.models;

import dev.framelab.engine.assets.Asset;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.logging.Journal;
import dev.framelab.engine.models.AssimpScene.Placement;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.Fault;
import dev.framelab.engine.resources.GpuMaterial;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector3f;

/**
 * Turns what Assimp has read into assets, each loaded once. The builder holds the reference of each
 * load until it is closed. After that, whatever a finished model does not hold is destroyed.
 */
final class ModelBuilder implements AutoCloseable {
  private static final Shader CUT_OUT = Shader.resource(Shader.class, "cut-out.frag");

  /** A model may lack hundreds of files. The log has them all. */
  private static final int PROBLEMS_TOLD = 5;

  private final Map<Integer, Surface> surfaces = new HashMap<>();
  private final Map<MeshKey, GpuMesh> meshes = new HashMap<>();
  private final Map<Integer, GpuMaterial> materials = new HashMap<>();
  private final Map<EffectKey, Effect> effects = new HashMap<>();
  private final AssetSystem system;
  private final String name;
  private final ModelFormat format;
  private final AssimpScene scene;
  private final PartNames names = new PartNames();
  private final ModelTextures textures;

  private record MeshKey(int mesh, boolean mirrored) {}

  private record EffectKey(Surface.Alpha alpha, boolean twoSided) {}

  ModelBuilder(AssetSystem system, ModelFolder folder, ModelFormat format, AssimpScene scene) {
    this.system = system;
    this.name = folder.name();
    this.format = format;
    this.scene = scene;
    textures = new ModelTextures(system, folder, scene, names);
  }

  Model build() {
    List<Placement> placements = new ArrayList<>(scene.placements());
    // Blending mixes a part with what is behind it, so that must have been drawn already.
    placements.sort(Comparator.comparing(at -> surfaceOf(at.mesh()).alpha()));
    textures.requireFew(placements.stream().map(at -> surfaceOf(at.mesh())).distinct().toList());

    Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    List<GpuModel.Part> parts = new ArrayList<>();
    for (Placement at : placements) {
      AssimpMesh source = scene.mesh(at.mesh());
      source.addToBounds(at.toModel(), min, max);
      MeshKey key = new MeshKey(at.mesh(), at.toModel().determinant3x3() < 0);
      parts.add(
          new GpuModel.Part(
              meshes.computeIfAbsent(key, this::loadMesh),
              materials.computeIfAbsent(
                  source.material(), unused -> loadMaterial(surfaceOf(at.mesh()))),
              at.toModel()));
    }
    tellWhatIsLeftOut();
    return system.adopt(new GpuModel(system, name, parts, min, max));
  }

  private Surface surfaceOf(int mesh) {
    return surfaces.computeIfAbsent(
        scene.mesh(mesh).material(), index -> new Surface(scene.material(index), format));
  }

  private GpuMesh loadMesh(MeshKey key) {
    AssimpMesh source = scene.mesh(key.mesh());
    MeshData data = source.data(surfaceOf(key.mesh()), format, key.mirrored());
    return (GpuMesh) system.loadMesh(names.next("mesh", source.name()), data);
  }

  private GpuMaterial loadMaterial(Surface surface) {
    EffectKey key = new EffectKey(surface.alpha(), surface.isTwoSided());
    MaterialData plain =
        MaterialData.of(effects.computeIfAbsent(key, this::loadEffect))
            .withColour(surface.colour())
            .withValues(0, 0, 0, key.alpha() == Surface.Alpha.CUT_OUT ? surface.cutOff() : 0);
    MaterialData data = textures.of(surface).map(plain::withTextures).orElse(plain);
    return (GpuMaterial) system.loadMaterial(names.next("material", surface.name()), data);
  }

  private Effect loadEffect(EffectKey key) {
    List<RenderState> states = new ArrayList<>(List.of(RenderState.DEPTH_TEST));
    states.add(
        key.alpha() == Surface.Alpha.BLENDED
            ? RenderState.ALPHA_BLENDING
            : RenderState.DEPTH_WRITE);
    if (key.twoSided()) {
      states.add(RenderState.DRAW_BOTH_SIDES);
    }
    String kind =
        switch (key.alpha()) {
          case IGNORED -> "opaque";
          case CUT_OUT -> "cut-out";
          case BLENDED -> "blended";
        };
    return system.loadEffect(
        names.next("effect", key.twoSided() ? kind + ", two-sided" : kind),
        Shader.MATERIAL_VERTEX,
        key.alpha() == Surface.Alpha.CUT_OUT ? CUT_OUT : Shader.LIT_FRAGMENT,
        states.toArray(RenderState[]::new));
  }

  private void tellWhatIsLeftOut() {
    long others = scene.pointsAndLines();
    if (others > 0) {
      Journal.info(
          String.format(
              Locale.ROOT,
              "%s: only triangles are drawn. Points, lines and collapsed triangles left out: %,d.",
              name,
              others));
    }
    List<String> problems = new ArrayList<>();
    for (String file : scene.missingMaterials()) {
      problems.add("The file of materials %s is missing.".formatted(file));
    }
    problems.addAll(textures.problems());
    if (!problems.isEmpty()) {
      int told = Math.min(problems.size(), PROBLEMS_TOLD);
      List<String> rest = problems.subList(told, problems.size());
      system
          .faults()
          .reportInWords(
              Fault.MODEL_INCOMPLETE,
              "The model %s is drawn in part with plain colours. %s%s"
                  .formatted(
                      name,
                      String.join(" ", problems.subList(0, told)),
                      rest.isEmpty() ? "" : " The log has " + rest.size() + " more."));
      rest.forEach(problem -> Journal.error(name + ": " + problem));
    }
  }

  @Override
  public void close() {
    meshes.values().forEach(Asset::release);
    materials.values().forEach(Asset::release);
    effects.values().forEach(Asset::release);
    textures.close();
  }
}
