package dev.framelab.engine.opengl;

/** An OpenGL context that is current on the render thread. */
interface GlContext {
  String surfaceName();

  void destroy();
}
