package dev.framelab.engine.resources;

import dev.framelab.engine.assets.Model;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A model: a list of pairs, each with its own transform. It is the same on every back end. */
public final class GpuModel extends Bundle implements Model {
  private final Part[] parts;
  private final Vector3fc min;
  private final Vector3fc max;

  /** What one slot of a frame gets. Several parts may share a mesh or a material. */
  public record Part(GpuMesh mesh, GpuMaterial material, Matrix4fc partToModel) {}

  /** The parts are drawn in the order given. */
  public GpuModel(AssetSystem system, String name, List<Part> parts, Vector3fc min, Vector3fc max) {
    super(
        system,
        name,
        parts.stream()
            .flatMap(part -> Stream.<GpuAsset>of(part.mesh(), part.material()))
            .distinct()
            .toList());
    this.parts = parts.toArray(Part[]::new);
    this.min = new Vector3f(min);
    this.max = new Vector3f(max);
  }

  public Part part(int index) {
    return parts[index];
  }

  @Override
  public String kind() {
    return "model";
  }

  @Override
  public int triangles() {
    int triangles = 0;
    for (Part part : parts) {
      triangles += part.mesh().indexCount() / 3;
    }
    return triangles;
  }

  @Override
  public int slots() {
    return parts.length;
  }

  @Override
  public Vector3fc min() {
    return min;
  }

  @Override
  public Vector3fc max() {
    return max;
  }
}
