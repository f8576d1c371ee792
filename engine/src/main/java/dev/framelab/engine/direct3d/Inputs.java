package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_CONSTANT_BUFFER;
import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_VERTEX_BUFFER;
import static dev.framelab.engine.direct3d.Constants.D3D11_INPUT_PER_INSTANCE_DATA;
import static dev.framelab.engine.direct3d.Constants.D3D11_INPUT_PER_VERTEX_DATA;
import static dev.framelab.engine.direct3d.Constants.D3D11_MAP_WRITE_DISCARD;
import static dev.framelab.engine.direct3d.Constants.D3D11_MAP_WRITE_NO_OVERWRITE;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_R32G32B32A32_FLOAT;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_R32G32B32_FLOAT;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_R32G32_FLOAT;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_R8G8B8A8_UNORM;

import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.backend.DrawFormat;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.Colours;
import dev.framelab.engine.resources.PackedMesh;
import dev.framelab.engine.shaders.ShaderFiles;
import dev.framelab.engine.shaders.ShaderText;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * What every shader is given: the frame's and the draw's constants, the instances and the layouts.
 */
final class Inputs {
  static final int MESH_SLOT = 0;
  static final int FRAME_BYTES = Frame.CONSTANT_FLOATS * Float.BYTES;
  private static final int SURFACE_SLOT = 1;
  private static final int INSTANCE_SLOT = 2;

  private static final List<Element> VERTEX =
      List.of(
          new Element("POSITION", 0, DXGI_FORMAT_R32G32B32_FLOAT, MESH_SLOT, 0),
          new Element("COLOR", 0, DXGI_FORMAT_R8G8B8A8_UNORM, MESH_SLOT, PackedMesh.COLOUR_OFFSET),
          new Element("TEXCOORD", 0, DXGI_FORMAT_R32G32_FLOAT, SURFACE_SLOT, 0),
          new Element(
              "NORMAL", 0, DXGI_FORMAT_R32G32B32_FLOAT, SURFACE_SLOT, PackedMesh.NORMAL_OFFSET));

  private final FloatBuffer staging = BufferUtils.createFloatBuffer(Frame.CONSTANT_FLOATS);
  private final Context context;
  private final DrawFormat format;
  private final long frameConstants;
  private final long drawConstants;
  private final long instances;
  private final long plainLayout;
  private final long instancedLayout;
  private int instancesUsed = Limits.INSTANCES;
  private boolean hasSurface;

  private record Element(String semantic, int index, int format, int slot, int offset) {}

  Inputs(Gpu gpu, DrawFormat format) {
    Device device = gpu.device();
    context = gpu.context();
    this.format = format;
    int bytes = format.bytes();
    frameConstants = device.keep(device.writableBuffer(D3D11_BIND_CONSTANT_BUFFER, FRAME_BYTES));
    drawConstants = device.keep(device.writableBuffer(D3D11_BIND_CONSTANT_BUFFER, bytes));
    instances =
        device.keep(device.writableBuffer(D3D11_BIND_VERTEX_BUFFER, Limits.INSTANCES * bytes));
    context.setConstantBuffer(0, frameConstants);
    context.setConstantBuffer(1, drawConstants);
    context.setVertexBuffer(INSTANCE_SLOT, instances, bytes, 0);

    // Every vertex shader takes the include file's inputs, so the standard one stands for all.
    ShaderText standard =
        new ShaderFiles(
                "standard", Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT, format.hasTint())
            .read()
            .vertex();
    List<Element> elements = new ArrayList<>(VERTEX);
    try (Bytecode code = Hlsl.VERTEX.compile("standard", standard)) {
      plainLayout = device.keep(layout(device, elements, code));
    }
    // An instance is the four columns of its matrix, and then its tint if it has one.
    for (int i = 0; i < format.floats() / 4; i++) {
      elements.add(
          new Element(
              "INSTANCE", i, DXGI_FORMAT_R32G32B32A32_FLOAT, INSTANCE_SLOT, i * 4 * Float.BYTES));
    }
    try (Bytecode code = Hlsl.compileInstanced("standard", standard)) {
      instancedLayout = device.keep(layout(device, elements, code));
    }
  }

  void setLayout(boolean instanced) {
    context.setInputLayout(instanced ? instancedLayout : plainLayout);
  }

  /** Makes shaders read texture coordinates and normals from this place in a mesh's buffer. */
  void setSurface(long buffer, int offset) {
    context.setVertexBuffer(SURFACE_SLOT, buffer, PackedMesh.SURFACE_BYTES, offset);
    hasSurface = true;
  }

  /** Makes shaders read zeros there, which is what Direct3D gives for a slot with no buffer. */
  void clearSurface() {
    if (hasSurface) {
      context.setVertexBuffer(SURFACE_SLOT, 0, 0, 0);
      hasSurface = false;
    }
  }

  void uploadFrameConstants(float[] constants) {
    write(frameConstants, D3D11_MAP_WRITE_DISCARD, 0, staging.clear().put(constants).flip());
  }

  void uploadDrawConstants(float[] matrices, int offset, int tint) {
    staging.clear().put(matrices, offset, Frame.MATRIX_FLOATS);
    if (format.hasTint()) {
      Colours.put(tint, staging);
    }
    write(drawConstants, D3D11_MAP_WRITE_DISCARD, 0, staging.flip());
  }

  /**
   * Adds instances after those that earlier draws may still be reading, and returns the number of
   * the first. A full buffer is exchanged for a new one, so no draw waits for the GPU.
   */
  int append(FloatBuffer added, int count) {
    if (instancesUsed + count > Limits.INSTANCES) {
      instancesUsed = 0;
    }
    int first = instancesUsed;
    int how = first == 0 ? D3D11_MAP_WRITE_DISCARD : D3D11_MAP_WRITE_NO_OVERWRITE;
    write(instances, how, first * format.bytes(), added);
    instancesUsed += count;
    return first;
  }

  private void write(long buffer, int how, int offset, FloatBuffer values) {
    long start = context.map(buffer, how);
    MemoryUtil.memCopy(
        MemoryUtil.memAddress(values), start + offset, (long) values.remaining() * Float.BYTES);
    context.unmap(buffer);
  }

  private static long layout(Device device, List<Element> elements, Bytecode code) {
    try (MemoryStack stack = MemoryStack.stackPush();
        Struct one = new Struct(Layout.ELEMENT)) {
      long all = stack.nmalloc(Long.BYTES, elements.size() * Layout.ELEMENT.bytes);
      for (int i = 0; i < elements.size(); i++) {
        Element element = elements.get(i);
        boolean instanced = element.slot() == INSTANCE_SLOT;
        one.set(Member.ELEMENT_SEMANTIC, MemoryUtil.memAddress(stack.ASCII(element.semantic())))
            .set(Member.ELEMENT_INDEX, element.index())
            .set(Member.ELEMENT_FORMAT, element.format())
            .set(Member.ELEMENT_SLOT, element.slot())
            .set(Member.ELEMENT_OFFSET, element.offset())
            .set(
                Member.ELEMENT_CLASS,
                instanced ? D3D11_INPUT_PER_INSTANCE_DATA : D3D11_INPUT_PER_VERTEX_DATA)
            .set(Member.ELEMENT_STEP, instanced ? 1 : 0)
            .copyInto(all, i);
      }
      return device.inputLayout(all, elements.size(), code);
    }
  }
}
