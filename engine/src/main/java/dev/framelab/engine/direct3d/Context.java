package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_CLEAR_DEPTH;
import static dev.framelab.engine.direct3d.Constants.D3D11_CLEAR_STENCIL;
import static dev.framelab.engine.direct3d.Constants.D3D11_DEFAULT_SAMPLE_MASK;
import static dev.framelab.engine.direct3d.Constants.D3D11_MAP_READ;
import static dev.framelab.engine.direct3d.Constants.D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_R16_UINT;
import static dev.framelab.engine.direct3d.Constants.S_OK;

import java.util.concurrent.locks.LockSupport;
import org.lwjgl.system.MemoryUtil;

/** An ID3D11DeviceContext, which binds and draws. No call that a frame makes allocates. */
final class Context {
  private static final long POLL_NANOS = 200_000;

  private final long self;
  private final Struct mapped = new Struct(Layout.MAPPED);
  private final Struct bufferFacts = new Struct(Layout.BUFFER);
  private final Struct viewport = new Struct(Layout.VIEWPORT);

  /** These 16 native bytes hold the arguments that Direct3D takes by pointer. */
  private final long scratch = MemoryUtil.nmemCallocChecked(4, Float.BYTES);

  Context(long self) {
    this.self = self;
  }

  /** Draws triangles on these views from now on. Either may be null. */
  void setTargets(long colourView, long depthView) {
    Call.SET_TARGETS.on(self, 1, arrayOf(colourView), depthView);
    Call.SET_TOPOLOGY.on(self, D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
  }

  void setViewport(int x, int y, int width, int height) {
    viewport
        .set(Member.VIEWPORT_X, x)
        .set(Member.VIEWPORT_Y, y)
        .set(Member.VIEWPORT_WIDTH, width)
        .set(Member.VIEWPORT_HEIGHT, height)
        .set(Member.VIEWPORT_FAR, 1);
    Call.SET_VIEWPORTS.on(self, 1, viewport.address());
  }

  void unbindTargets() {
    Call.SET_TARGETS.on(self, 0, 0, 0);
  }

  void clearColour(long view, float red, float green, float blue) {
    MemoryUtil.memPutFloat(scratch, red);
    MemoryUtil.memPutFloat(scratch + 4, green);
    MemoryUtil.memPutFloat(scratch + 8, blue);
    MemoryUtil.memPutFloat(scratch + 12, 1);
    Call.CLEAR_TARGET.on(self, view, scratch);
  }

  void clearDepthAndStencil(long view) {
    Call.CLEAR_DEPTH.on(
        self, view, D3D11_CLEAR_DEPTH | D3D11_CLEAR_STENCIL, Float.floatToRawIntBits(1), 0);
  }

  /** Binds a constant buffer for both the vertex shader and the pixel shader. */
  void setConstantBuffer(int slot, long buffer) {
    Call.SET_VERTEX_CONSTANTS.on(self, slot, 1, arrayOf(buffer));
    Call.SET_PIXEL_CONSTANTS.on(self, slot, 1, arrayOf(buffer));
  }

  void setInputLayout(long layout) {
    Call.SET_INPUT_LAYOUT.on(self, layout);
  }

  void setVertexShader(long shader) {
    Call.SET_VERTEX_SHADER.on(self, shader, 0, 0);
  }

  void setPixelShader(long shader) {
    Call.SET_PIXEL_SHADER.on(self, shader, 0, 0);
  }

  /** Binds a texture for the pixel shader. With no sampler, it is linear and clamped. */
  void setTexture(int slot, long view, long sampler) {
    Call.SET_PIXEL_RESOURCES.on(self, slot, 1, arrayOf(view));
    Call.SET_PIXEL_SAMPLERS.on(self, slot, 1, arrayOf(sampler));
  }

  void setStates(long blend, long depth, int stencilValue, long rasterizer) {
    Call.SET_BLEND_STATE.on(self, blend, 0, D3D11_DEFAULT_SAMPLE_MASK);
    Call.SET_DEPTH_STATE.on(self, depth, stencilValue);
    Call.SET_RASTERIZER_STATE.on(self, rasterizer);
  }

  void setVertexBuffer(int slot, long buffer, int stride, int offset) {
    MemoryUtil.memPutInt(scratch + 8, stride);
    MemoryUtil.memPutInt(scratch + 12, offset);
    Call.SET_VERTEX_BUFFERS.on(self, slot, 1, arrayOf(buffer), scratch + 8, scratch + 12);
  }

  void setIndexBuffer(long buffer) {
    Call.SET_INDEX_BUFFER.on(self, buffer, DXGI_FORMAT_R16_UINT, 0);
  }

  void draw(int vertices) {
    Call.DRAW.on(self, vertices, 0);
  }

  void drawIndexed(int indices) {
    Call.DRAW_INDEXED.on(self, indices, 0, 0);
  }

  void drawInstanced(int indices, int instances, int firstInstance) {
    Call.DRAW_INSTANCED.on(self, indices, instances, 0, 0, firstInstance);
  }

  /** Returns the address of the contents, which is good until {@link #unmap}. */
  long map(long resource, int how) {
    Call.MAP.on(self, resource, 0, how, 0, mapped.address());
    return mapped.get(Member.MAPPED_DATA);
  }

  /** Copies a readable texture to an address, less the padding that may follow each row. */
  void readRows(long texture, long to, long rowBytes, int rows) {
    long from = map(texture, D3D11_MAP_READ);
    long pitch = mapped.get(Member.MAPPED_ROW_BYTES);
    for (int row = 0; row < rows; row++) {
      MemoryUtil.memCopy(from + row * pitch, to + row * rowBytes, rowBytes);
    }
    unmap(texture);
  }

  void unmap(long resource) {
    Call.UNMAP.on(self, resource, 0);
  }

  void copy(long from, long to) {
    Call.COPY_RESOURCE.on(self, to, from);
  }

  /** Copies one of a texture's levels to a texture of that level's size. */
  void copyLevel(long from, int level, long to) {
    Call.COPY_REGION.with(self, to, 0, 0, 0, 0, from, level, 0);
  }

  int bytesOf(long buffer) {
    Call.DESCRIBE_BUFFER.on(buffer, bufferFacts.address());
    return (int) bufferFacts.get(Member.BUFFER_BYTES);
  }

  void begin(long query) {
    Call.BEGIN.on(self, query);
  }

  void end(long query) {
    Call.END.on(self, query);
  }

  /** Writes a query's answer to an address, or returns false if the GPU has not got that far. */
  boolean answer(long query, long address, int bytes) {
    return (int) Call.GET_DATA.on(self, query, address, bytes, 0) == S_OK;
  }

  /** Ends a query, and waits for its answer. */
  void await(long query, long address, int bytes) {
    end(query);
    while (!answer(query, address, bytes)) {
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** Lets go of all that is bound, and has Direct3D destroy what has been released. */
  void close() {
    Call.CLEAR_STATE.on(self);
    Call.FLUSH.on(self);
    mapped.close();
    bufferFacts.close();
    viewport.close();
    MemoryUtil.nmemFree(scratch);
  }

  private long arrayOf(long object) {
    MemoryUtil.memPutAddress(scratch, object);
    return scratch;
  }
}
