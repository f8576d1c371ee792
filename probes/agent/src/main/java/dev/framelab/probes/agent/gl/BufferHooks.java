package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;
import static org.lwjgl.opengl.GL15.GL_READ_ONLY;
import static org.lwjgl.opengl.GL30.GL_MAP_FLUSH_EXPLICIT_BIT;
import static org.lwjgl.opengl.GL30.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL44.GL_MAP_PERSISTENT_BIT;

import dev.framelab.probes.agent.hook.Hook;
import org.jspecify.annotations.Nullable;

/** Sees buffers being sized, filled and mapped. */
public final class BufferHooks {
  private BufferHooks() {}

  @Hook({"glBufferData", "glBufferStorage"})
  public static void data(int target, long size, long data) {
    Context context = Contexts.current();
    fill(context, context.bindings.buffer(target), size, data);
  }

  @Hook("glNamedBufferData")
  public static void namedData(int name, long size, long data) {
    fill(Contexts.current(), named(name, "glNamedBufferData"), size, data);
  }

  @Hook("glNamedBufferStorage")
  public static void namedStorage(int name, long size, long data) {
    fill(Contexts.current(), named(name, "glNamedBufferStorage"), size, data);
  }

  @Hook("glBufferSubData")
  public static void part(int target, long offset, long size) {
    Contexts.current().tally.uploaded(size);
  }

  @Hook("glNamedBufferSubData")
  public static void namedPart(int name, long offset, long size) {
    if (named(name, "glNamedBufferSubData") != null) {
      Contexts.current().tally.uploaded(size);
    }
  }

  @Hook({"glFlushMappedBufferRange", "glFlushMappedNamedBufferRange"})
  public static void flushed(int buffer, long offset, long length) {
    Contexts.current().tally.uploaded(length);
  }

  @Hook(value = "glMapBuffer", result = true)
  public static void mapped(long address, int target, int access) {
    mapWhole(address, Contexts.current().bindings.buffer(target), access);
  }

  @Hook(value = "glMapNamedBuffer", result = true)
  public static void namedMapped(long address, int name, int access) {
    mapWhole(address, named(name, "glMapNamedBuffer"), access);
  }

  @Hook(value = "glMapBufferRange", result = true)
  public static void rangeMapped(long address, int target, long offset, long length, int access) {
    map(address, Contexts.current().bindings.buffer(target), length, access);
  }

  @Hook(value = "glMapNamedBufferRange", result = true)
  public static void namedRangeMapped(
      long address, int name, long offset, long length, int access) {
    map(address, named(name, "glMapNamedBufferRange"), length, access);
  }

  @Hook("glUnmapBuffer")
  public static void unmapped(int target) {
    unmap(Contexts.current().bindings.buffer(target));
  }

  @Hook("glUnmapNamedBuffer")
  public static void namedUnmapped(int name) {
    unmap(named(name, "glUnmapNamedBuffer"));
  }

  private static @Nullable BufferObject named(int name, String function) {
    return (BufferObject) Contexts.current().use(Kind.BUFFER, name, function);
  }

  private static void fill(Context context, @Nullable BufferObject buffer, long size, long data) {
    if (buffer != null) {
      buffer.resize(size);
    }
    if (data != 0) {
      context.tally.uploaded(size);
    }
  }

  private static void mapWhole(long address, @Nullable BufferObject buffer, int access) {
    long length = buffer == null ? UNKNOWN : buffer.bytes();
    map(address, buffer, length, access == GL_READ_ONLY ? 0 : GL_MAP_WRITE_BIT);
  }

  /**
   * All of a range that may be written is handed over, unless the game flushes the parts itself.
   */
  private static void map(long address, @Nullable BufferObject buffer, long length, int access) {
    if (address != 0
        && (access & (GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT)) == GL_MAP_WRITE_BIT) {
      boolean persistent = (access & GL_MAP_PERSISTENT_BIT) != 0;
      Contexts.current().tally.uploaded(persistent ? UNKNOWN : length);
      if (buffer != null) {
        buffer.setOpen(persistent);
      }
    }
  }

  private static void unmap(@Nullable BufferObject buffer) {
    if (buffer != null) {
      buffer.setOpen(false);
    }
  }
}
