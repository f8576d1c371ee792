package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL11C.GL_OUT_OF_MEMORY;

/**
 * Counts the OpenGL objects that exist. Like a context it belongs to a thread, which spares every
 * asset a pointer to it.
 */
final class GlObjects {
  private static final ThreadLocal<GlObjects> CURRENT = ThreadLocal.withInitial(GlObjects::new);

  private int alive;

  /** Starts counting for a new context. */
  static GlObjects fresh() {
    CURRENT.remove();
    return current();
  }

  static GlObjects current() {
    return CURRENT.get();
  }

  int created(int name) {
    alive++;
    return name;
  }

  int deleted(int name) {
    alive--;
    return name;
  }

  int alive() {
    return alive;
  }

  static IllegalStateException error(int code) {
    return new IllegalStateException(
        code == GL_OUT_OF_MEMORY
            ? "The GPU is out of memory."
            : "OpenGL reported error 0x" + Integer.toHexString(code) + ".");
  }
}
