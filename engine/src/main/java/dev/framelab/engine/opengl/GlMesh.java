package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL11C.glDrawElements;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_BUFFER_SIZE;
import static org.lwjgl.opengl.GL15C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL15C.glBindBuffer;
import static org.lwjgl.opengl.GL15C.glBufferData;
import static org.lwjgl.opengl.GL15C.glDeleteBuffers;
import static org.lwjgl.opengl.GL15C.glGenBuffers;
import static org.lwjgl.opengl.GL15C.glGetBufferParameteri;
import static org.lwjgl.opengl.GL15C.glGetBufferSubData;
import static org.lwjgl.opengl.GL20C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL20C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;
import static org.lwjgl.opengl.GL30C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL30C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ATTRIB_ARRAY_ENABLED;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glGetVertexAttribi;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;

import dev.framelab.engine.backend.DrawFormat;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.PackedMesh;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** A mesh in OpenGL: one buffer with the indices and then the vertices, and a vertex array. */
final class GlMesh extends GpuMesh {
  static final int POSITION = 0;
  static final int COLOUR = 1;
  static final int UV = 2;
  static final int NORMAL = 3;
  static final int TINT = 11;

  /** An instance's matrix takes four attribute locations, one for each column, starting here. */
  static final int TRANSFORM = 12;

  private final int vertexArray;
  private final int buffer;

  /** The indices come first in the buffer, so that drawing needs no offset to be stored. */
  GlMesh(AssetSystem system, String name, PackedMesh data, int instanceBuffer, DrawFormat format) {
    super(system, name, data.indexCount());
    vertexArray = GlObjects.created(glGenVertexArrays());
    buffer = GlObjects.created(glGenBuffers());
    glBindVertexArray(vertexArray);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    ByteBuffer bytes = MemoryUtil.memAlloc(data.bytes().remaining());
    try {
      glBufferData(GL_ARRAY_BUFFER, bytes.put(data.bytes().duplicate()).flip(), GL_STATIC_DRAW);
    } finally {
      MemoryUtil.memFree(bytes);
    }
    int vertices = data.vertexOffset();
    readFloats(POSITION, 3, PackedMesh.VERTEX_BYTES, vertices);
    glEnableVertexAttribArray(COLOUR);
    glVertexAttribPointer(
        COLOUR,
        4,
        GL_UNSIGNED_BYTE,
        true,
        PackedMesh.VERTEX_BYTES,
        vertices + (long) PackedMesh.COLOUR_OFFSET);
    if (data.hasSurface()) { // Otherwise shaders read zeros there.
      int surface = data.surfaceOffset();
      readFloats(UV, 2, PackedMesh.SURFACE_BYTES, surface);
      readFloats(NORMAL, 3, PackedMesh.SURFACE_BYTES, surface + PackedMesh.NORMAL_OFFSET);
    }
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
    for (int column = 0; column < 4; column++) {
      readForEachInstance(TRANSFORM + column, format, column * 4 * Float.BYTES);
    }
    if (format.hasTint()) {
      readForEachInstance(TINT, format, DrawFormat.MATRIX.bytes());
    }
  }

  private static void readFloats(int attribute, int floats, int stride, int offset) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, floats, GL_FLOAT, false, stride, offset);
  }

  private static void readForEachInstance(int attribute, DrawFormat format, int offset) {
    readFloats(attribute, 4, format.bytes(), offset);
    glVertexAttribDivisor(attribute, 1);
  }

  void draw() {
    glBindVertexArray(vertexArray);
    glDrawElements(GL_TRIANGLES, indexCount(), GL_UNSIGNED_SHORT, 0);
  }

  void draw(int instances) {
    glBindVertexArray(vertexArray);
    glDrawElementsInstanced(GL_TRIANGLES, indexCount(), GL_UNSIGNED_SHORT, 0, instances);
  }

  PackedMesh read() {
    ByteBuffer bytes = BufferUtils.createByteBuffer((int) gpuBytes());
    glGetBufferSubData(GL_ARRAY_BUFFER, 0, bytes);
    glBindVertexArray(vertexArray);
    boolean surface = glGetVertexAttribi(UV, GL_VERTEX_ATTRIB_ARRAY_ENABLED) != 0;
    return PackedMesh.ofBytes(bytes, indexCount(), surface);
  }

  @Override
  protected long gpuBytes() {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    return glGetBufferParameteri(GL_ARRAY_BUFFER, GL_BUFFER_SIZE);
  }

  @Override
  protected void deleteGpuObjects() {
    glDeleteVertexArrays(GlObjects.deleted(vertexArray));
    glDeleteBuffers(GlObjects.deleted(buffer));
  }
}
