package dev.framelab.probes.agent.gl;

import org.jspecify.annotations.Nullable;

/** A vertex array. The binding of the element buffer is part of it, and not of the context. */
final class VertexArray extends GlObject {
  @Nullable BufferObject elements;

  VertexArray(int name) {
    super(Kind.VERTEX_ARRAY, name);
  }
}
