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

/** A mesh in Direct3D: one buffer with the indices, the vertices and any surface. */
sealed class D3dMesh extends GpuMesh {
  final long buffer;

  private D3dMesh(AssetSystem system, String name, PackedMesh data, Device device) {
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

  static D3dMesh of(AssetSystem system, String name, PackedMesh data, Device device) {
    return data.hasSurface()
        ? new WithSurface(system, name, data, device)
        : new D3dMesh(system, name, data, device);
  }

  void draw(Context context, Inputs inputs) {
    bind(context, inputs);
    context.drawIndexed(indexCount());
  }

  void draw(Context context, Inputs inputs, int instances, int firstInstance) {
    bind(context, inputs);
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
    return PackedMesh.ofBytes(bytes, indexCount(), this instanceof WithSurface);
  }

  @Override
  protected long gpuBytes() {
    return Gpu.current().context().bytesOf(buffer);
  }

  @Override
  protected void deleteGpuObjects() {
    ComObjects.release(buffer);
  }

  void bindSurface(Context context, Inputs inputs) {
    inputs.clearSurface();
  }

  private void bind(Context context, Inputs inputs) {
    context.setIndexBuffer(buffer);
    context.setVertexBuffer(
        Inputs.MESH_SLOT, buffer, PackedMesh.VERTEX_BYTES, PackedMesh.vertexOffset(indexCount()));
    bindSurface(context, inputs);
  }

  /**
   * A mesh with texture coordinates or normals. It works out where they start from its buffer's
   * size, since a field for that would make the object eight bytes larger than other meshes.
   */
  private static final class WithSurface extends D3dMesh {
    WithSurface(AssetSystem system, String name, PackedMesh data, Device device) {
      super(system, name, data, device);
    }

    @Override
    void bindSurface(Context context, Inputs inputs) {
      int start = PackedMesh.vertexOffset(indexCount());
      int vertices =
          (context.bytesOf(buffer) - start) / (PackedMesh.VERTEX_BYTES + PackedMesh.SURFACE_BYTES);
      inputs.setSurface(buffer, start + vertices * PackedMesh.VERTEX_BYTES);
    }
  }
}
