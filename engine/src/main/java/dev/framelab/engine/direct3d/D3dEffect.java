package dev.framelab.engine.direct3d;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.shaders.ShaderText;

/** An effect in Direct3D: its shaders. The state objects are shared, in {@link States}. */
final class D3dEffect extends GpuEffect {
  private long vertexShader;
  private long pixelShader;

  /** The vertex shader with a transform for each instance, or 0 if the effect cannot be made so. */
  private long instancedShader;

  D3dEffect(
      AssetSystem system, String name, ShaderText vertex, ShaderText fragment, int renderState) {
    super(system, name, renderState);
    recompile(vertex, fragment);
  }

  @Override
  public boolean canInstance() {
    return instancedShader != 0;
  }

  void setShaders(Context context, boolean instanced) {
    context.setVertexShader(instanced ? instancedShader : vertexShader);
    context.setPixelShader(pixelShader);
  }

  @Override
  protected void recompile(ShaderText vertex, ShaderText fragment) {
    Device device = Gpu.current().device();
    long[] next = new long[3];
    try (Bytecode vertexCode = Hlsl.VERTEX.compile(name(), vertex);
        Bytecode pixelCode = Hlsl.FRAGMENT.compile(name(), fragment)) {
      if (Hlsl.readsMaterial(vertexCode) || Hlsl.readsMaterial(pixelCode)) {
        Gpu.current().materials().prepare();
      }
      next[0] = device.vertexShader(vertexCode);
      next[1] = device.pixelShader(pixelCode);
      // Only the vertex stage is given an instance's transform and tint.
      next[2] = pixelCode.bindings().contains(Hlsl.DRAW_CONSTANTS) ? 0 : instanced(device, vertex);
    } catch (RuntimeException e) {
      ComObjects.releaseAll(next);
      throw e;
    }
    deleteGpuObjects();
    vertexShader = next[0];
    pixelShader = next[1];
    instancedShader = next[2];
  }

  @Override
  protected void deleteGpuObjects() {
    ComObjects.release(vertexShader);
    ComObjects.release(pixelShader);
    ComObjects.release(instancedShader);
  }

  private long instanced(Device device, ShaderText vertex) {
    try (Bytecode code = Hlsl.compileInstanced(name(), vertex)) {
      return device.vertexShader(code);
    } catch (AssetException needsTheBuffer) {
      return 0;
    }
  }
}
