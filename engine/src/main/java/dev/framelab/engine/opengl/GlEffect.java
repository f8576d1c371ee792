package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL11C.GL_ALWAYS;
import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_LESS;
import static org.lwjgl.opengl.GL11C.glDepthFunc;
import static org.lwjgl.opengl.GL11C.glDepthMask;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL20C.glDeleteProgram;
import static org.lwjgl.opengl.GL20C.glUseProgram;

import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.shaders.ShaderText;

/** An effect in OpenGL: a linked program, and the switches that its render state stands for. */
final class GlEffect extends GpuEffect {
  private int program;

  /** The same shaders with a transform for each instance, or 0 if they cannot be made so. */
  private int instancedProgram;

  GlEffect(
      AssetSystem system, String name, ShaderText vertex, ShaderText fragment, int renderState) {
    super(system, name, renderState);
    program = GlPrograms.link(name, vertex, fragment);
    instancedProgram = GlPrograms.linkInstanced(name, vertex, fragment);
  }

  @Override
  public boolean canInstance() {
    return instancedProgram != 0;
  }

  void useProgram(boolean instanced) {
    glUseProgram(instanced ? instancedProgram : program);
  }

  void applyRenderState() {
    enable(GL_BLEND, has(RenderState.ALPHA_BLENDING));
    enable(GL_CULL_FACE, !has(RenderState.DRAW_BOTH_SIDES));
    // OpenGL writes no depth while its test is off, so "write only" is a test that always passes.
    enable(GL_DEPTH_TEST, has(RenderState.DEPTH_TEST) || has(RenderState.DEPTH_WRITE));
    glDepthFunc(has(RenderState.DEPTH_TEST) ? GL_LESS : GL_ALWAYS);
    glDepthMask(has(RenderState.DEPTH_WRITE));
  }

  @Override
  protected void recompile(ShaderText vertex, ShaderText fragment) {
    int next = GlPrograms.link(name(), vertex, fragment);
    deleteGpuObjects();
    program = next;
    instancedProgram = GlPrograms.linkInstanced(name(), vertex, fragment);
  }

  @Override
  protected void deleteGpuObjects() {
    glUseProgram(0); // A program in use would only be marked for deletion.
    glDeleteProgram(GlObjects.deleted(program));
    if (canInstance()) {
      glDeleteProgram(GlObjects.deleted(instancedProgram));
    }
  }

  private static void enable(int capability, boolean on) {
    if (on) {
      glEnable(capability);
    } else {
      glDisable(capability);
    }
  }
}
