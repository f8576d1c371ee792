package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_FILTER_MIN_MAG_MIP_LINEAR;
import static dev.framelab.engine.direct3d.Constants.D3D11_FILTER_MIN_MAG_MIP_POINT;
import static dev.framelab.engine.direct3d.Constants.D3D11_TEXTURE_ADDRESS_CLAMP;
import static dev.framelab.engine.direct3d.Constants.D3D11_TEXTURE_ADDRESS_MIRROR;
import static dev.framelab.engine.direct3d.Constants.D3D11_TEXTURE_ADDRESS_WRAP;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_R8G8B8A8_UNORM;

import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.PackedTexture;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/**
 * A texture in Direct3D: its levels, a view of them, and a sampler with the filter and the wrap.
 */
final class D3dTexture extends GpuTexture {
  static final int FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM;

  private long texture;
  private long view;
  private long sampler;

  D3dTexture(AssetSystem system, String name, PackedTexture data, Device device) {
    super(system, name, data);
    int filter =
        switch (data.filter()) {
          case NEAREST -> D3D11_FILTER_MIN_MAG_MIP_POINT;
          case LINEAR -> D3D11_FILTER_MIN_MAG_MIP_LINEAR;
        };
    int wrap =
        switch (data.wrap()) {
          case REPEAT -> D3D11_TEXTURE_ADDRESS_WRAP;
          case CLAMP -> D3D11_TEXTURE_ADDRESS_CLAMP;
          case MIRROR -> D3D11_TEXTURE_ADDRESS_MIRROR;
        };
    try {
      texture = device.immutableTexture(data, FORMAT);
      view = device.shaderView(texture);
      sampler = device.sampler(filter, wrap);
    } catch (RuntimeException e) {
      deleteGpuObjects();
      throw e;
    }
  }

  void bind(Context context, int slot) {
    context.setTexture(slot, view, sampler);
  }

  ByteBuffer read(Gpu gpu, int level) {
    int columns = PackedTexture.side(width(), level);
    int rows = PackedTexture.side(height(), level);
    int rowBytes = columns * PackedTexture.PIXEL_BYTES;
    ByteBuffer bytes = BufferUtils.createByteBuffer(rows * rowBytes);
    long staging = gpu.device().readableTexture(columns, rows, FORMAT);
    try {
      gpu.context().copyLevel(texture, level, staging);
      gpu.context().readRows(staging, MemoryUtil.memAddress(bytes), rowBytes, rows);
    } finally {
      ComObjects.release(staging);
    }
    return bytes;
  }

  @Override
  protected void deleteGpuObjects() {
    ComObjects.releaseAll(sampler, view, texture);
  }
}
