package dev.framelab.probes.agent.gl;

import dev.framelab.probes.common.stream.Codes;
import org.jspecify.annotations.Nullable;

/** A vertex array. The one with the name 0 stands for a context's state while none is bound. */
final class VertexArray extends GlObject {
  private static final int NO_ATTRIBUTE = -1;

  /** This binding is part of the vertex array, and not of the context. */
  @Nullable BufferObject elements;

  /** Where the first attribute that was set for the latest draw comes from. */
  @Nullable BufferObject vertices;

  private int firstAttribute = NO_ATTRIBUTE;
  private boolean pointed;

  /** Some engines point one vertex array at each mesh in turn, so it stands for none of them. */
  private boolean reused;

  VertexArray(int name) {
    super(Kind.VERTEX_ARRAY, name);
    reused = name == 0;
  }

  /** An attribute is set to come from that buffer, or from the game's own memory. */
  @SuppressWarnings("ReferenceEquality")
  void point(int attribute, @Nullable BufferObject buffer) {
    if (pointed) {
      return;
    } else if (firstAttribute == NO_ATTRIBUTE) {
      firstAttribute = attribute;
    } else if (attribute == firstAttribute) {
      reused |= buffer != vertices;
    } else if (!reused) {
      return;
    }
    pointed = true;
    vertices = buffer;
  }

  /** A draw is made from it. Returns the key of the object that stands for the mesh. */
  long draw() {
    pointed = false;
    if (!reused) {
      return key;
    }
    return vertices == null ? Codes.NO_BUFFER : vertices.key;
  }
}
