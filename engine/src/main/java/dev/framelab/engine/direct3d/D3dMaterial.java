package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_CONSTANT_BUFFER;

import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuMaterial;
import dev.framelab.engine.resources.PackedMaterial;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;

/** A material in Direct3D: a constant buffer that never changes. */
final class D3dMaterial extends GpuMaterial {
  final long buffer;

  D3dMaterial(AssetSystem system, String name, PackedMaterial data, Device device) {
    super(system, name, data);
    buffer = bufferOf(data.constants(), device);
  }

  static long bufferOf(float[] constants, Device device) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer bytes = stack.malloc(PackedMaterial.CONSTANT_BYTES);
      bytes.asFloatBuffer().put(constants);
      return device.immutableBuffer(D3D11_BIND_CONSTANT_BUFFER, bytes);
    }
  }

  @Override
  protected void deleteGpuObjects() {
    Gpu.current().materials().unbind(this);
    ComObjects.release(buffer);
  }
}
