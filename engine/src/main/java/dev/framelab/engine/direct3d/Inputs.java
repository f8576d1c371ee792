package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_CONSTANT_BUFFER;
import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_VERTEX_BUFFER;
import static dev.framelab.engine.direct3d.Constants.D3D11_INPUT_PER_INSTANCE_DATA;
import static dev.framelab.engine.direct3d.Constants.D3D11_INPUT_PER_VERTEX_DATA;
import static dev.framelab.engine.direct3d.Constants.D3D11_MAP_WRITE_DISCARD;
import static dev.framelab.engine.direct3d.Constants.D3D11_MAP_WRITE_NO_OVERWRITE;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_R32G32B32A32_FLOAT;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_R32G32B32_FLOAT;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_R8G8B8A8_UNORM;

import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.PackedMesh;
import dev.framelab.engine.shaders.ShaderFiles;
import dev.framelab.engine.shaders.ShaderText;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** What shaders are given: the two constant buffers, the instances' transforms and the layouts. */
final class Inputs {
  static final int MESH_SLOT = 0;
  static final int FRAME_BYTES = Frame.CONSTANT_FLOATS * Float.BYTES;
  static final int DRAW_BYTES = Frame.MATRIX_FLOATS * Float.BYTES;
  private static final int INSTANCE_SLOT = 1;

  private final Context context;
  private final long frameConstants;
  private final long drawConstants;
  private final long instances;
  private final long plainLayout;
  private final long instancedLayout;
  private int instancesUsed = Limits.INSTANCES;

  private record Element(String semantic, int index, int format, int slot, int offset) {}

  Inputs(Gpu gpu) {
    Device device = gpu.device();
    context = gpu.context();
    frameConstants = device.keep(device.writableBuffer(D3D11_BIND_CONSTANT_BUFFER, FRAME_BYTES));
    drawConstants = device.keep(device.writableBuffer(D3D11_BIND_CONSTANT_BUFFER, DRAW_BYTES));
    instances =
        device.keep(device.writableBuffer(D3D11_BIND_VERTEX_BUFFER, Limits.INSTANCES * DRAW_BYTES));
    context.setConstantBuffer(0, frameConstants);
    context.setConstantBuffer(1, drawConstants);
    context.setVertexBuffer(INSTANCE_SLOT, instances, DRAW_BYTES, 0);

    // Every vertex shader takes the include file's inputs, so the standard one stands for all.
    ShaderText standard =
        new ShaderFiles("standard", Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT)
            .read()
            .vertex();
    List<Element> elements = new ArrayList<>();
    elements.add(new Element("POSITION", 0, DXGI_FORMAT_R32G32B32_FLOAT, MESH_SLOT, 0));
    elements.add(
        new Element("COLOR", 0, DXGI_FORMAT_R8G8B8A8_UNORM, MESH_SLOT, PackedMesh.COLOUR_OFFSET));
    try (Bytecode code = Hlsl.VERTEX.compile("standard", standard)) {
      plainLayout = device.keep(layout(device, elements, code));
    }
    for (int column = 0; column < 4; column++) {
      elements.add(
          new Element(
              "TRANSFORM",
              column,
              DXGI_FORMAT_R32G32B32A32_FLOAT,
              INSTANCE_SLOT,
              column * 4 * Float.BYTES));
    }
    try (Bytecode code = Hlsl.compileInstanced("standard", standard)) {
      instancedLayout = device.keep(layout(device, elements, code));
    }
  }

  void setLayout(boolean instanced) {
    context.setInputLayout(instanced ? instancedLayout : plainLayout);
  }

  void uploadFrameConstants(float[] constants) {
    upload(frameConstants, constants, 0, Frame.CONSTANT_FLOATS);
  }

  void uploadDrawConstants(float[] matrices, int offset) {
    upload(drawConstants, matrices, offset, Frame.MATRIX_FLOATS);
  }

  /**
   * Adds transforms after those that earlier draws may still be reading, and returns the number of
   * the first. A full buffer is exchanged for a new one, so no draw waits for the GPU.
   */
  int append(FloatBuffer transforms, int count) {
    if (instancesUsed + count > Limits.INSTANCES) {
      instancesUsed = 0;
    }
    int first = instancesUsed;
    long start =
        context.map(instances, first == 0 ? D3D11_MAP_WRITE_DISCARD : D3D11_MAP_WRITE_NO_OVERWRITE);
    MemoryUtil.memCopy(
        MemoryUtil.memAddress(transforms),
        start + (long) first * DRAW_BYTES,
        (long) count * DRAW_BYTES);
    context.unmap(instances);
    instancesUsed += count;
    return first;
  }

  private void upload(long buffer, float[] values, int offset, int count) {
    long start = context.map(buffer, D3D11_MAP_WRITE_DISCARD);
    for (int i = 0; i < count; i++) {
      MemoryUtil.memPutFloat(start + (long) i * Float.BYTES, values[offset + i]);
    }
    context.unmap(buffer);
  }

  private static long layout(Device device, List<Element> elements, Bytecode code) {
    try (MemoryStack stack = MemoryStack.stackPush();
        Struct one = new Struct(Layout.ELEMENT)) {
      int each = Layout.ELEMENT.bytes;
      long all = stack.nmalloc(Long.BYTES, elements.size() * each);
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
            .set(Member.ELEMENT_STEP, instanced ? 1 : 0);
        MemoryUtil.memCopy(one.address(), all + (long) i * each, each);
      }
      return device.inputLayout(all, elements.size(), code);
    }
  }
}
