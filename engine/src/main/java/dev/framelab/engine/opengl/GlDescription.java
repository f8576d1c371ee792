package dev.framelab.engine.opengl;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.opengl.GL11C.GL_RENDERER;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL11C.glGetString;
import static org.lwjgl.opengl.GL30C.GL_MAJOR_VERSION;
import static org.lwjgl.opengl.GL30C.GL_MINOR_VERSION;

import dev.framelab.engine.backend.Backend;

/** Asks the current context what it is. */
final class GlDescription {
  /** Eight bits for each colour, 24 for depth and 8 for stencil. */
  private static final int BYTES_PER_PIXEL = 8;

  private GlDescription() {}

  static Backend.Description of(GlContext context) {
    return new Backend.Description(
        "OpenGL " + glGetInteger(GL_MAJOR_VERSION) + "." + glGetInteger(GL_MINOR_VERSION),
        requireNonNullElse(glGetString(GL_RENDERER), "unknown renderer"),
        context.surfaceName(),
        GlMesh.class,
        GlEffect.class,
        GlPrograms.FRAME_BYTES + GlPrograms.DRAW_BYTES,
        BYTES_PER_PIXEL);
  }
}
