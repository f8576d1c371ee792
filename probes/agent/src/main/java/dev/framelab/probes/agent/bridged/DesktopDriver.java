package dev.framelab.probes.agent.bridged;

import dev.framelab.probes.agent.gl.Kind;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GL30;
import org.lwjgl.opengl.GL33;
import org.lwjgl.opengl.GL41;
import org.lwjgl.opengl.GL45;
import org.lwjgl.opengl.GLCapabilities;

/** Asks OpenGL. LWJGL ends the JVM at a function that the context lacks, so each is looked for. */
public final class DesktopDriver extends LwjglDriver {
  @Override
  public boolean exists(Kind kind, int name) {
    GLCapabilities has = GL.getCapabilities();
    return switch (kind) {
      case BUFFER -> has.glIsBuffer == 0 || GL15.glIsBuffer(name);
      case TEXTURE -> GL11.glIsTexture(name);
      case RENDERBUFFER -> has.glIsRenderbuffer == 0 || GL30.glIsRenderbuffer(name);
      case FRAMEBUFFER -> has.glIsFramebuffer == 0 || GL30.glIsFramebuffer(name);
      case VERTEX_ARRAY -> has.glIsVertexArray == 0 || GL30.glIsVertexArray(name);
      case PROGRAM -> has.glIsProgram == 0 || GL20.glIsProgram(name);
      case SHADER -> has.glIsShader == 0 || GL20.glIsShader(name);
      case PIPELINE -> has.glIsProgramPipeline == 0 || GL41.glIsProgramPipeline(name);
      case SAMPLER -> has.glIsSampler == 0 || GL33.glIsSampler(name);
      case QUERY -> has.glIsQuery == 0 || GL15.glIsQuery(name);
      case DISPLAY_LIST -> has.glIsList == 0 || GL11.glIsList(name);
    };
  }

  /** LWJGL calls a context of the core profile forward compatible. */
  @Override
  public boolean makesByBinding() {
    return !GL.getCapabilities().forwardCompatible;
  }

  @Override
  public int bound(int binding) {
    int[] answer = answer();
    GL11.glGetIntegerv(binding, answer);
    return answer[0];
  }

  @Override
  public int textureLevel(int target, int name, int parameter, int fallback) {
    int[] answer = answer();
    if (target == 0) {
      GL45.glGetTextureParameteriv(name, parameter, answer);
    } else {
      GL11.glGetTexParameteriv(target, parameter, answer);
    }
    return answer[0];
  }

  @Override
  public boolean isReady(int query) {
    if (GL.getCapabilities().glGetQueryObjectuiv == 0) {
      return true;
    }
    int[] answer = answer();
    GL15.glGetQueryObjectuiv(query, GL15.GL_QUERY_RESULT_AVAILABLE, answer);
    return answer[0] != 0;
  }
}
