package dev.framelab.engine.resources;

import dev.framelab.engine.assets.Mesh;

/** The part of a mesh that every back end has. */
public abstract class GpuMesh extends GpuAsset implements Mesh {
  private final int indexCount;

  protected GpuMesh(AssetSystem system, String name, int indexCount) {
    super(system, name);
    this.indexCount = indexCount;
  }

  @Override
  public final String kind() {
    return "mesh";
  }

  public final int indexCount() {
    return indexCount;
  }

  /** Asks the driver how many bytes the mesh's buffer takes. Render thread only. */
  protected abstract long gpuBytes();
}
