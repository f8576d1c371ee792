package dev.framelab.engine.resources;

import dev.framelab.engine.shaders.ShaderText;

/**
 * The part of a back end that makes assets. Render thread only. A failure leaves nothing behind.
 */
public interface AssetDevice {
  GpuMesh createMesh(AssetSystem system, String name, PackedMesh data);

  GpuEffect createEffect(
      AssetSystem system, String name, ShaderText vertex, ShaderText fragment, int renderState);

  GpuTexture createTexture(AssetSystem system, String name, PackedTexture data);

  GpuMaterial createMaterial(AssetSystem system, String name, PackedMaterial data);
}
