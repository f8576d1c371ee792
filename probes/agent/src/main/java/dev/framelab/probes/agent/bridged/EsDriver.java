package dev.framelab.probes.agent.bridged;

import dev.framelab.probes.agent.gl.Kind;
import org.lwjgl.opengles.GLES;
import org.lwjgl.opengles.GLES20;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.opengles.GLES31;
import org.lwjgl.opengles.GLESCapabilities;

/** Asks OpenGL ES, whose version 2 has none of the functions of version 3. */
public final class EsDriver extends LwjglDriver {
  @Override
  public boolean exists(Kind kind, int name) {
    GLESCapabilities has = GLES.getCapabilities();
    return switch (kind) {
      case BUFFER -> GLES20.glIsBuffer(name);
      case TEXTURE -> GLES20.glIsTexture(name);
      case RENDERBUFFER -> GLES20.glIsRenderbuffer(name);
      case FRAMEBUFFER -> GLES20.glIsFramebuffer(name);
      case PROGRAM -> GLES20.glIsProgram(name);
      case SHADER -> GLES20.glIsShader(name);
      case VERTEX_ARRAY -> !has.GLES30 || GLES30.glIsVertexArray(name);
      case SAMPLER -> !has.GLES30 || GLES30.glIsSampler(name);
      case QUERY -> !has.GLES30 || GLES30.glIsQuery(name);
      case PIPELINE -> !has.GLES31 || GLES31.glIsProgramPipeline(name);
      case DISPLAY_LIST -> true;
    };
  }

  @Override
  public boolean makesByBinding() {
    return true;
  }

  @Override
  public int bound(int binding) {
    int[] answer = answer();
    GLES20.glGetIntegerv(binding, answer);
    return answer[0];
  }

  @Override
  public int textureLevel(int target, int name, int parameter, int fallback) {
    if (!GLES.getCapabilities().GLES30) {
      return fallback;
    }
    int[] answer = answer();
    GLES20.glGetTexParameteriv(target, parameter, answer);
    return answer[0];
  }

  @Override
  public boolean isReady(int query) {
    if (!GLES.getCapabilities().GLES30) {
      return true;
    }
    int[] answer = answer();
    GLES30.glGetQueryObjectuiv(query, GLES30.GL_QUERY_RESULT_AVAILABLE, answer);
    return answer[0] != 0;
  }
}
