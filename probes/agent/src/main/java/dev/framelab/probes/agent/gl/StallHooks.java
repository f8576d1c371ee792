package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;
import static org.lwjgl.opengl.GL15.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL15.GL_WRITE_ONLY;
import static org.lwjgl.opengl.GL21.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL30.GL_MAP_READ_BIT;
import static org.lwjgl.opengl.GL32.GL_CONDITION_SATISFIED;
import static org.lwjgl.opengl.GL32.GL_TIMEOUT_EXPIRED;
import static org.lwjgl.opengl.GL44.GL_QUERY_BUFFER;

import dev.framelab.probes.agent.game.Sites;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.hook.Hook;
import dev.framelab.probes.common.stream.Codes;
import dev.framelab.probes.common.stream.RecordType;

/** Times the calls that compile a shader or wait for the GPU. */
public final class StallHooks {
  /** Reading a buffer waits only if the GPU is still writing it, and only the time can tell. */
  private static final long LONG_READ_NANOS = 1_000_000;

  private static final Ration COMPILES =
      new Ration("The game compiles so many shaders that only some are counted.");
  private static final Ration WAITS =
      new Ration("The game waits for the GPU so often that only some waits are counted.");

  private StallHooks() {}

  @Hook(
      value = {
        "glCompileShaderIncludeARB",
        "glSpecializeShader",
        "glCreateShaderProgram",
        "glCreateShaderProgramv",
        "glFinish",
        "glGetBufferSubData",
        "glGetNamedBufferSubData"
      },
      before = true)
  public static void begins() {
    Watch watch = Watch.current();
    if (watch != null) {
      Contexts.current().stallStart = watch.clock().now();
    }
  }

  @Hook(value = "glCompileShader", before = true)
  public static void compiles(int shader) {
    beginIf(Contexts.current().use(Kind.SHADER, shader, "glCompileShader") != null);
  }

  @Hook({"glCompileShader", "glCompileShaderIncludeARB"})
  public static void compiled() {
    end(Codes.COMPILED_SHADER, "glCompileShader", 0);
  }

  @Hook(value = "glLinkProgram", before = true)
  public static void links(int program) {
    beginIf(Contexts.current().use(Kind.PROGRAM, program, "glLinkProgram") != null);
  }

  @Hook("glLinkProgram")
  public static void linked() {
    end(Codes.COMPILED_SHADER, "glLinkProgram", 0);
  }

  @Hook("glSpecializeShader")
  public static void specialised() {
    end(Codes.COMPILED_SHADER, "glSpecializeShader", 0);
  }

  @Hook({"glCreateShaderProgram", "glCreateShaderProgramv"})
  public static void compiledAndLinked() {
    end(Codes.COMPILED_SHADER, "glCreateShaderProgramv", 0);
  }

  @Hook("glFinish")
  public static void finished() {
    end(Codes.WAITED_FOR_GPU, "glFinish", 0);
  }

  /** A read into a pixel buffer is only queued. */
  @Hook(
      value = {
        "glReadPixels",
        "glReadnPixels",
        "glGetTexImage",
        "glGetnTexImage",
        "glGetCompressedTexImage",
        "glGetnCompressedTexImage",
        "glGetTextureImage",
        "glGetTextureSubImage",
        "glGetCompressedTextureImage",
        "glGetCompressedTextureSubImage"
      },
      before = true)
  public static void readsPixels() {
    beginIf(Contexts.current().bindings.buffer(GL_PIXEL_PACK_BUFFER) == null);
  }

  @Hook({"glReadPixels", "glReadnPixels"})
  public static void readPixels() {
    end(Codes.WAITED_FOR_GPU, "glReadPixels", 0);
  }

  @Hook({"glGetTexImage", "glGetnTexImage", "glGetCompressedTexImage", "glGetnCompressedTexImage"})
  public static void readTexture() {
    end(Codes.WAITED_FOR_GPU, "glGetTexImage", 0);
  }

  @Hook({
    "glGetTextureImage",
    "glGetTextureSubImage",
    "glGetCompressedTextureImage",
    "glGetCompressedTextureSubImage"
  })
  public static void readNamedTexture() {
    end(Codes.WAITED_FOR_GPU, "glGetTextureImage", 0);
  }

  @Hook({"glGetBufferSubData", "glGetNamedBufferSubData"})
  public static void readBuffer() {
    end(Codes.WAITED_FOR_GPU, "glGetBufferSubData", LONG_READ_NANOS);
  }

  @Hook(
      value = {"glMapBuffer", "glMapNamedBuffer"},
      before = true)
  public static void maps(int buffer, int access) {
    beginIf(access != GL_WRITE_ONLY);
  }

  @Hook({"glMapBuffer", "glMapNamedBuffer"})
  public static void mapped() {
    end(Codes.WAITED_FOR_GPU, "glMapBuffer", LONG_READ_NANOS);
  }

  @Hook(
      value = {"glMapBufferRange", "glMapNamedBufferRange"},
      before = true)
  public static void mapsRange(int buffer, long offset, long length, int access) {
    beginIf((access & GL_MAP_READ_BIT) != 0);
  }

  @Hook({"glMapBufferRange", "glMapNamedBufferRange"})
  public static void mappedRange() {
    end(Codes.WAITED_FOR_GPU, "glMapBufferRange", LONG_READ_NANOS);
  }

  @Hook(value = "glClientWaitSync", before = true)
  public static void awaitsFence(long fence, int flags, long timeout) {
    beginIf(timeout != 0);
  }

  @Hook(value = "glClientWaitSync", result = true)
  public static void awaitedFence(int outcome) {
    boolean blocked = outcome == GL_CONDITION_SATISFIED || outcome == GL_TIMEOUT_EXPIRED;
    end(Codes.WAITED_FOR_GPU, "glClientWaitSync", blocked ? 0 : Long.MAX_VALUE);
  }

  @Hook(
      value = {
        "glGetQueryObjectiv",
        "glGetQueryObjectuiv",
        "glGetQueryObjecti64v",
        "glGetQueryObjectui64v"
      },
      before = true)
  public static void asksQuery(int query, int question) {
    Context context = Contexts.current();
    beginIf(
        question == GL_QUERY_RESULT
            && context.bindings.buffer(GL_QUERY_BUFFER) == null
            && context.use(Kind.QUERY, query, "glGetQueryObject") != null
            && !Drivers.get().isReady(query));
  }

  @Hook({
    "glGetQueryObjectiv",
    "glGetQueryObjectuiv",
    "glGetQueryObjecti64v",
    "glGetQueryObjectui64v"
  })
  public static void askedQuery() {
    end(Codes.WAITED_FOR_GPU, "glGetQueryObject", 0);
  }

  private static void beginIf(boolean stalls) {
    if (stalls) {
      begins();
    }
  }

  private static void end(int why, String function, long leastNanos) {
    Context context = Contexts.current();
    long start = context.stallStart;
    Watch watch = Watch.current();
    if (start == UNKNOWN || watch == null || context.isGone()) {
      return;
    }
    context.stallStart = UNKNOWN;
    long nanos = watch.clock().now() - start;
    if (nanos >= leastNanos && (why == Codes.COMPILED_SHADER ? COMPILES : WAITS).take(watch)) {
      watch.overhead().begin();
      int place = Sites.here(watch);
      // The record ends when it is written, and finding the line is no part of the stall.
      watch.lane().write(RecordType.STALLED, place, watch.clock().now() - nanos, why, function);
      watch.overhead().end();
    }
  }
}
