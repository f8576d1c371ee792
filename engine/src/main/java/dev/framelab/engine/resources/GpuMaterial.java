package dev.framelab.engine.resources;

import dev.framelab.engine.assets.Material;
import java.util.List;
import org.joml.Vector4fc;

/** The part of a material that every back end has. A back end adds a buffer for its constants. */
public abstract class GpuMaterial extends Look implements Material {
  private final PackedMaterial data;

  protected GpuMaterial(AssetSystem system, String name, PackedMaterial data) {
    super(system, name);
    this.data = data;
  }

  @Override
  public final String kind() {
    return "material";
  }

  @Override
  public final GpuEffect effect() {
    return data.effect();
  }

  @Override
  public final List<GpuAsset> held() {
    return data.held();
  }

  public final List<GpuTexture> textures() {
    return data.textures();
  }

  public final int colour() {
    return data.colour();
  }

  public final Vector4fc values() {
    return data.values();
  }

  /** Returns the size of its constant buffer. Its textures' bytes are their own. */
  public final long gpuBytes() {
    return PackedMaterial.CONSTANT_BYTES;
  }
}
