package dev.framelab.engine.direct3d;

import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.Colours;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.PackedMaterial;
import dev.framelab.engine.resources.PackedTexture;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/**
 * The constant buffer's slot and the textures' slots through which shaders read a material. What a
 * material does not fill has a default: a white texture, and constants of white and zeros.
 */
final class MaterialSlots {
  private static final int CONSTANTS_SLOT = 2;

  private final Device device;
  private final Context context;
  private long white;
  private long defaultConstants;
  private @Nullable D3dMaterial bound;

  MaterialSlots(Device device, Context context) {
    this.device = device;
    this.context = context;
  }

  /** Makes the defaults if they do not exist yet. A game with no materials never calls this. */
  void prepare() {
    if (defaultConstants == 0) {
      white = device.keep(device.shaderView(device.keep(whitePixel())));
      defaultConstants =
          device.keep(D3dMaterial.bufferOf(PackedMaterial.defaultConstants(), device));
      fill(defaultConstants, List.of());
    }
  }

  /** Binds a material, or the defaults for null. */
  void bind(@Nullable D3dMaterial material) {
    if (material != bound) {
      bound = material;
      if (material == null) {
        fill(defaultConstants, List.of());
      } else {
        fill(material.buffer, material.textures());
      }
    }
  }

  /** Direct3D keeps a texture's memory for as long as it is bound, even after its last release. */
  void unbind(D3dMaterial material) {
    if (material == bound) {
      bind(null);
    }
  }

  private void fill(long constants, List<GpuTexture> textures) {
    context.setConstantBuffer(CONSTANTS_SLOT, constants);
    for (int slot = 0; slot < Limits.MATERIAL_TEXTURES; slot++) {
      if (slot < textures.size()) {
        ((D3dTexture) textures.get(slot)).bind(context, slot);
      } else {
        context.setTexture(slot, white, 0);
      }
    }
  }

  private long whitePixel() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer pixel = stack.malloc(PackedTexture.PIXEL_BYTES).putInt(0, Colours.WHITE);
      // It is not closed, since the stack owns its bytes.
      PackedTexture data =
          new PackedTexture(pixel, 1, 1, TextureData.Filter.LINEAR, TextureData.Wrap.CLAMP);
      return device.immutableTexture(data, D3dTexture.FORMAT);
    }
  }
}
