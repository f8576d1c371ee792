package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glGenBuffers;

import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuMaterial;
import dev.framelab.engine.resources.PackedMaterial;

/** A material in OpenGL: a uniform buffer that never changes. */
final class GlMaterial extends GpuMaterial {
  final int buffer;

  GlMaterial(AssetSystem system, String name, PackedMaterial data) {
    super(system, name, data);
    buffer = bufferOf(data.constants());
  }

  static int bufferOf(float[] constants) {
    int buffer = GlObjects.created(glGenBuffers());
    glBindBuffer(GL_UNIFORM_BUFFER, buffer);
    glBufferData(GL_UNIFORM_BUFFER, constants, GL_STATIC_DRAW);
    return buffer;
  }

  @Override
  protected void deleteGpuObjects() {
    glDeleteBuffers(GlObjects.deleted(buffer));
  }
}
