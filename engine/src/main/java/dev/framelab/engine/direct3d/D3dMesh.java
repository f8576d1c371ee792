package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_INDEX_BUFFER;
import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_VERTEX_BUFFER;
import static dev.framelab.engine.direct3d.Constants.D3D11_MAP_READ;

import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.PackedMesh;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** A mesh in Direct3D: one buffer with the indices and then the vertices. */
final class D3dMesh extends GpuMesh {
  private final long buffer;

  D3dMesh(AssetSystem system, String name, PackedMesh data, Device device) {
    super(system, name, data.indexCount());
    ByteBuffer bytes = MemoryUtil.memAlloc(data.bytes().remaining());
    try {
      buffer =
          device.immutableBuffer(
              D3D11_BIND_INDEX_BUFFER | D3D11_BIND_VERTEX_BUFFER,
              bytes.put(data.bytes().duplicate()).flip());
    } finally {
      MemoryUtil.memFree(bytes);
    }
  }

  void draw(Context context) {
    bind(context);
    context.drawIndexed(indexCount());
  }

  void draw(Context context, int instances, int firstInstance) {
    bind(context);
    context.drawInstanced(indexCount(), instances, firstInstance);
  }

  PackedMesh read(Gpu gpu) {
    ByteBuffer bytes = BufferUtils.createByteBuffer((int) gpuBytes());
    long staging = gpu.device().readableBuffer(bytes.remaining());
    try {
      gpu.context().copy(buffer, staging);
      long contents = gpu.context().map(staging, D3D11_MAP_READ);
      MemoryUtil.memCopy(contents, MemoryUtil.memAddress(bytes), bytes.remaining());
      gpu.context().unmap(staging);
    } finally {
      ComObjects.release(staging);
    }
    return PackedMesh.ofBytes(bytes, indexCount(), false);
  }

  @Override
  protected long gpuBytes() {
    try (Struct description = new Struct(Layout.BUFFER)) {
      Call.DESCRIBE_BUFFER.on(buffer, description.address());
      return description.get(Member.BUFFER_BYTES);
    }
  }

  @Override
  protected void deleteGpuObjects() {
    ComObjects.release(buffer);
  }

  private void bind(Context context) {
    context.setIndexBuffer(buffer);
    context.setVertexBuffer(
        Inputs.MESH_SLOT, buffer, PackedMesh.VERTEX_BYTES, PackedMesh.vertexOffset(indexCount()));
  }
}
