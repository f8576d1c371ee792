package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL11C.glGetError;

/**
 * Counts the OpenGL objects that exist. Like a context it belongs to a thread, which spares every
 * asset a pointer to it.
 */
final class GlObjects {
  private static final ThreadLocal<GlObjects> CURRENT = ThreadLocal.withInitial(GlObjects::new);

  private int alive;

  private GlObjects() {}

  /** Starts counting for a new context. */
  static void reset() {
    CURRENT.remove();
  }

  static int created(int name) {
    CURRENT.get().alive++;
    return name;
  }

  static int deleted(int name) {
    CURRENT.get().alive--;
    return name;
  }

  static int alive() {
    return CURRENT.get().alive;
  }

  static void requireNoError() {
    int code = glGetError();
    if (code != GL_NO_ERROR) {
      throw error(code);
    }
  }

  static IllegalStateException error(int code) {
    return new IllegalStateException(
        code == GL_OUT_OF_MEMORY
            ? "The GPU is out of memory."
            : "OpenGL reported error 0x" + Integer.toHexString(code) + ".");
  }
}
