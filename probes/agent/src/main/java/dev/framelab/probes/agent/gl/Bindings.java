package dev.framelab.probes.agent.gl;

import static org.lwjgl.opengl.GL11.GL_CLIENT_PIXEL_STORE_BIT;
import static org.lwjgl.opengl.GL11.GL_CLIENT_VERTEX_ARRAY_BIT;
import static org.lwjgl.opengl.GL15.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL21.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL21.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL30.GL_TRANSFORM_FEEDBACK_BUFFER;
import static org.lwjgl.opengl.GL31.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL31.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL31.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL31.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL40.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL42.GL_ATOMIC_COUNTER_BUFFER;
import static org.lwjgl.opengl.GL43.GL_DISPATCH_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL43.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL44.GL_QUERY_BUFFER;
import static org.lwjgl.opengl.GL46.GL_PARAMETER_BUFFER;

import dev.framelab.probes.common.stream.Codes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a context's state that draws and uploads depend on, kept so as never to ask. */
final class Bindings {
  /** The bits of {@link #restarts}, one for each way to turn primitive restart on. */
  static final int RESTART_CHOSEN = 1;

  static final int RESTART_FIXED = 2;

  private static final int ARRAY = 0;
  private static final int PACK = 1;
  private static final int UNPACK = 2;
  private static final int OTHER_TARGET = 14;

  /** No driver's stack of client attributes is deeper. */
  private static final int MAX_PUSHED = 64;

  /** The keys of the program and of the pipeline. */
  long program = Codes.NO_PROGRAM;

  long pipeline = Codes.NO_PROGRAM;
  int restarts;

  private final @Nullable BufferObject[] buffers = new BufferObject[OTHER_TARGET + 1];
  private final VertexArray noArray = new VertexArray(0);
  private final List<Pushed> pushed = new ArrayList<>();
  private int depth;
  private VertexArray array = noArray;

  /** What glPushClientAttrib has saved. */
  private static final class Pushed {
    final @Nullable BufferObject[] buffers = new BufferObject[UNPACK + 1];
    int mask;
    int restarts;
    @Nullable VertexArray array;
    @Nullable BufferObject elements;
    @Nullable BufferObject vertices;
  }

  @Nullable BufferObject buffer(int target) {
    return target == GL_ELEMENT_ARRAY_BUFFER ? array.elements : buffers[slotOf(target)];
  }

  void setBuffer(int target, @Nullable BufferObject buffer) {
    if (target == GL_ELEMENT_ARRAY_BUFFER) {
      array.elements = buffer;
    } else {
      buffers[slotOf(target)] = buffer;
    }
  }

  void setArray(@Nullable VertexArray bound) {
    array = bound == null ? noArray : bound;
  }

  VertexArray array() {
    return array;
  }

  long drawProgram() {
    return program == Codes.NO_PROGRAM ? pipeline : program;
  }

  /** Deleting an object unbinds it in this context alone, and a program stays in use. */
  @SuppressWarnings("ReferenceEquality")
  void unbind(GlObject object) {
    for (int slot = 0; slot < buffers.length; slot++) {
      buffers[slot] = buffers[slot] == object ? null : buffers[slot];
    }
    array.elements = array.elements == object ? null : array.elements;
    array.vertices = array.vertices == object ? null : array.vertices;
    array = array == object ? noArray : array;
    pipeline = pipeline == object.key ? Codes.NO_PROGRAM : pipeline;
  }

  void push(int mask) {
    if (depth == MAX_PUSHED) {
      return;
    } else if (depth == pushed.size()) {
      pushed.add(new Pushed());
    }
    Pushed top = pushed.get(depth++);
    System.arraycopy(buffers, 0, top.buffers, 0, top.buffers.length);
    top.mask = mask;
    top.restarts = restarts;
    top.array = array;
    top.elements = array.elements;
    top.vertices = array.vertices;
  }

  void pop() {
    if (depth == 0) {
      return;
    }
    Pushed top = pushed.get(--depth);
    if ((top.mask & GL_CLIENT_PIXEL_STORE_BIT) != 0) {
      buffers[PACK] = top.buffers[PACK];
      buffers[UNPACK] = top.buffers[UNPACK];
    }
    if ((top.mask & GL_CLIENT_VERTEX_ARRAY_BIT) != 0) {
      setArray(top.array);
      array.elements = top.elements;
      buffers[ARRAY] = top.buffers[ARRAY];
      array.vertices = top.vertices;
      restarts = top.restarts;
    }
  }

  private static int slotOf(int target) {
    return switch (target) {
      case GL_ARRAY_BUFFER -> ARRAY;
      case GL_PIXEL_PACK_BUFFER -> PACK;
      case GL_PIXEL_UNPACK_BUFFER -> UNPACK;
      case GL_UNIFORM_BUFFER -> 3;
      case GL_SHADER_STORAGE_BUFFER -> 4;
      case GL_TEXTURE_BUFFER -> 5;
      case GL_COPY_READ_BUFFER -> 6;
      case GL_COPY_WRITE_BUFFER -> 7;
      case GL_TRANSFORM_FEEDBACK_BUFFER -> 8;
      case GL_DRAW_INDIRECT_BUFFER -> 9;
      case GL_DISPATCH_INDIRECT_BUFFER -> 10;
      case GL_ATOMIC_COUNTER_BUFFER -> 11;
      case GL_QUERY_BUFFER -> 12;
      case GL_PARAMETER_BUFFER -> 13;
      default -> OTHER_TARGET;
    };
  }
}
