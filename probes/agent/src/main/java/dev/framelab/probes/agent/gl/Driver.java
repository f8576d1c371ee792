package dev.framelab.probes.agent.gl;

/**
 * Reads the game's native memory, and asks the calling thread's context what the hooks cannot see.
 * No question changes OpenGL's state or raises an error. A usual draw or bind asks nothing.
 */
public interface Driver {
  int intAt(long address);

  long pointerAt(long address);

  /** A text with a negative length ends with a zero. */
  String text(long address, int length);

  /** Whether the name stands for an object. It is true if the context cannot say. */
  boolean exists(Kind kind, int name);

  /** Whether binding a free name makes an object. */
  boolean makesByBinding();

  /** The name at a binding such as GL_TEXTURE_BINDING_2D. */
  int bound(int binding);

  /**
   * The lowest or highest level that a texture uses, or the fallback if the context has no such
   * parameter. The texture is the one bound to the target, or if that is 0, the one with the name.
   */
  int textureLevel(int target, int name, int parameter, int fallback);

  /** Whether the query's result has arrived. It is true if the context cannot say. */
  boolean isReady(int query);
}
