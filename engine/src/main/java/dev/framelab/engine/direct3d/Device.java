package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_SHADER_RESOURCE;
import static dev.framelab.engine.direct3d.Constants.D3D11_COMPARISON_NEVER;
import static dev.framelab.engine.direct3d.Constants.D3D11_CPU_ACCESS_READ;
import static dev.framelab.engine.direct3d.Constants.D3D11_CPU_ACCESS_WRITE;
import static dev.framelab.engine.direct3d.Constants.D3D11_CREATE_DEVICE_BGRA_SUPPORT;
import static dev.framelab.engine.direct3d.Constants.D3D11_REQ_MIP_LEVELS;
import static dev.framelab.engine.direct3d.Constants.D3D11_SDK_VERSION;
import static dev.framelab.engine.direct3d.Constants.D3D11_USAGE_DEFAULT;
import static dev.framelab.engine.direct3d.Constants.D3D11_USAGE_DYNAMIC;
import static dev.framelab.engine.direct3d.Constants.D3D11_USAGE_IMMUTABLE;
import static dev.framelab.engine.direct3d.Constants.D3D11_USAGE_STAGING;
import static dev.framelab.engine.direct3d.Constants.D3D_FEATURE_LEVEL_10_0;
import static dev.framelab.engine.direct3d.Constants.D3D_FEATURE_LEVEL_10_1;
import static dev.framelab.engine.direct3d.Constants.D3D_FEATURE_LEVEL_11_0;

import dev.framelab.engine.resources.PackedTexture;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** An ID3D11Device, which makes things. The caller releases each, or has the device keep it. */
final class Device {
  private final List<Long> kept = new ArrayList<>();
  private final long self;
  private Runnable afterClose = () -> {};

  Device(long self) {
    this.self = self;
  }

  /** Asks for one kind of driver, or throws {@link ComException}. */
  static Device create(int driverType) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer levels =
          stack.ints(D3D_FEATURE_LEVEL_11_0, D3D_FEATURE_LEVEL_10_1, D3D_FEATURE_LEVEL_10_0);
      long out = stack.callocPointer(1).address();
      Call.CREATE_DEVICE.with(
          0,
          driverType,
          0,
          D3D11_CREATE_DEVICE_BGRA_SUPPORT,
          MemoryUtil.memAddress(levels),
          levels.remaining(),
          D3D11_SDK_VERSION,
          out,
          0,
          0);
      return new Device(ComObjects.adopt(MemoryUtil.memGetAddress(out)));
    }
  }

  long address() {
    return self;
  }

  /** Releases the object when the device is closed. */
  long keep(long object) {
    kept.add(object);
    return object;
  }

  void afterClose(Runnable last) {
    afterClose = last;
  }

  Context immediateContext() {
    return new Context(keep(Call.IMMEDIATE_CONTEXT.create(self)));
  }

  long adapter() {
    long dxgi = Call.QUERY_INTERFACE.create(self, Guid.DXGI_DEVICE.address());
    try {
      return Call.GET_ADAPTER.create(dxgi);
    } finally {
      ComObjects.release(dxgi);
    }
  }

  /** Returns the device's feature level, such as "11_0". */
  String featureLevel() {
    int level = (int) Call.FEATURE_LEVEL.on(self);
    return (level >> 12) + "_" + ((level >> 8) & 0xF);
  }

  /** Makes a buffer that never changes. Native code reads the contents, so they must be direct. */
  long immutableBuffer(int bind, ByteBuffer contents) {
    try (Struct initial = new Struct(Layout.INITIAL)) {
      initial.set(Member.INITIAL_DATA, MemoryUtil.memAddress(contents));
      return buffer(contents.remaining(), D3D11_USAGE_IMMUTABLE, bind, 0, initial.address());
    }
  }

  long writableBuffer(int bind, int bytes) {
    return buffer(bytes, D3D11_USAGE_DYNAMIC, bind, D3D11_CPU_ACCESS_WRITE, 0);
  }

  long readableBuffer(int bytes) {
    return buffer(bytes, D3D11_USAGE_STAGING, 0, D3D11_CPU_ACCESS_READ, 0);
  }

  long texture(int width, int height, int format, int bind) {
    try (Struct description = describeTexture(width, height, format, D3D11_USAGE_DEFAULT)) {
      description.set(Member.TEXTURE_BIND, bind);
      return Call.CREATE_TEXTURE.create(self, description.address(), 0);
    }
  }

  /** Makes a texture that never changes, with all its levels, for shaders to read. */
  long immutableTexture(PackedTexture data, int format) {
    try (MemoryStack stack = MemoryStack.stackPush();
        Struct one = new Struct(Layout.INITIAL);
        Struct description =
            describeTexture(data.width(), data.height(), format, D3D11_USAGE_IMMUTABLE)) {
      long levels = stack.nmalloc(Long.BYTES, data.levels() * Layout.INITIAL.bytes);
      for (int level = 0; level < data.levels(); level++) {
        one.set(Member.INITIAL_DATA, MemoryUtil.memAddress(data.level(level)))
            .set(Member.INITIAL_ROW_BYTES, (long) data.width(level) * PackedTexture.PIXEL_BYTES)
            .copyInto(levels, level);
      }
      description
          .set(Member.TEXTURE_LEVELS, data.levels())
          .set(Member.TEXTURE_BIND, D3D11_BIND_SHADER_RESOURCE);
      return Call.CREATE_TEXTURE.create(self, description.address(), levels);
    }
  }

  long readableTexture(int width, int height, int format) {
    try (Struct description = describeTexture(width, height, format, D3D11_USAGE_STAGING)) {
      description.set(Member.TEXTURE_ACCESS, D3D11_CPU_ACCESS_READ);
      return Call.CREATE_TEXTURE.create(self, description.address(), 0);
    }
  }

  /** Direct3D gives the same object to all who ask for the same sampler, and counts them. */
  long sampler(int filter, int wrap) {
    try (Struct description = new Struct(Layout.SAMPLER)) {
      description
          .set(Member.SAMPLER_FILTER, filter)
          .set(Member.SAMPLER_WRAP_U, wrap)
          .set(Member.SAMPLER_WRAP_V, wrap)
          .set(Member.SAMPLER_WRAP_W, wrap)
          .set(Member.SAMPLER_ANISOTROPY, 1)
          .set(Member.SAMPLER_COMPARISON, D3D11_COMPARISON_NEVER)
          .set(Member.SAMPLER_LAST_LEVEL, D3D11_REQ_MIP_LEVELS);
      return Call.CREATE_SAMPLER.create(self, description.address());
    }
  }

  long targetView(long texture) {
    return Call.CREATE_TARGET_VIEW.create(self, texture, 0);
  }

  long depthView(long texture) {
    return Call.CREATE_DEPTH_VIEW.create(self, texture, 0);
  }

  long shaderView(long texture) {
    return Call.CREATE_SHADER_VIEW.create(self, texture, 0);
  }

  long vertexShader(Bytecode code) {
    return Call.CREATE_VERTEX_SHADER.create(self, code.address(), code.bytes(), 0);
  }

  long pixelShader(Bytecode code) {
    return Call.CREATE_PIXEL_SHADER.create(self, code.address(), code.bytes(), 0);
  }

  long inputLayout(long elements, int count, Bytecode code) {
    return Call.CREATE_INPUT_LAYOUT.create(self, elements, count, code.address(), code.bytes());
  }

  /** Makes a blend, depth or rasterizer state, which the device keeps. */
  long keptState(Call create, Struct description) {
    return keep(create.create(self, description.address()));
  }

  long query(int kind) {
    try (Struct description = new Struct(Layout.QUERY)) {
      return Call.CREATE_QUERY.create(self, description.set(Member.QUERY_KIND, kind).address());
    }
  }

  /** Why Windows has removed the device, as an HRESULT; or S_OK. */
  int removedReason() {
    try {
      return (int) Call.REMOVED_REASON.on(self);
    } catch (ComException reason) {
      return reason.code();
    }
  }

  /** Returns how many references to it Direct3D still counts. Each of its objects holds one. */
  int close() {
    kept.forEach(ComObjects::release);
    int others = ComObjects.release(self);
    afterClose.run();
    return others;
  }

  private long buffer(int bytes, int usage, int bind, int access, long initial) {
    try (Struct description = new Struct(Layout.BUFFER)) {
      description
          .set(Member.BUFFER_BYTES, bytes)
          .set(Member.BUFFER_USAGE, usage)
          .set(Member.BUFFER_BIND, bind)
          .set(Member.BUFFER_ACCESS, access);
      return Call.CREATE_BUFFER.create(self, description.address(), initial);
    }
  }

  private static Struct describeTexture(int width, int height, int format, int usage) {
    return new Struct(Layout.TEXTURE)
        .set(Member.TEXTURE_WIDTH, width)
        .set(Member.TEXTURE_HEIGHT, height)
        .set(Member.TEXTURE_LEVELS, 1)
        .set(Member.TEXTURE_LAYERS, 1)
        .set(Member.TEXTURE_FORMAT, format)
        .set(Member.TEXTURE_SAMPLES, 1)
        .set(Member.TEXTURE_USAGE, usage);
  }
}
