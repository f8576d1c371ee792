package dev.framelab.probes.agent.gl;

import dev.framelab.probes.agent.hook.Hook;
import org.jspecify.annotations.Nullable;

/** Sees objects being deleted, ahead of the call, while their names are still their own. */
public final class DeathHooks {
  private DeathHooks() {}

  @Hook(value = "glDeleteBuffers", before = true)
  public static void buffers(int count, long names) {
    delete(Kind.BUFFER, count, names, null, "glDeleteBuffers");
  }

  @Hook(value = "glDeleteBuffers", before = true)
  public static void buffers(int count, int[] names) {
    delete(Kind.BUFFER, count, 0, names, "glDeleteBuffers");
  }

  @Hook(value = "glDeleteTextures", before = true)
  public static void textures(int count, long names) {
    delete(Kind.TEXTURE, count, names, null, "glDeleteTextures");
  }

  @Hook(value = "glDeleteTextures", before = true)
  public static void textures(int count, int[] names) {
    delete(Kind.TEXTURE, count, 0, names, "glDeleteTextures");
  }

  @Hook(value = "glDeleteRenderbuffers", before = true)
  public static void renderbuffers(int count, long names) {
    delete(Kind.RENDERBUFFER, count, names, null, "glDeleteRenderbuffers");
  }

  @Hook(value = "glDeleteRenderbuffers", before = true)
  public static void renderbuffers(int count, int[] names) {
    delete(Kind.RENDERBUFFER, count, 0, names, "glDeleteRenderbuffers");
  }

  @Hook(value = "glDeleteFramebuffers", before = true)
  public static void framebuffers(int count, long names) {
    delete(Kind.FRAMEBUFFER, count, names, null, "glDeleteFramebuffers");
  }

  @Hook(value = "glDeleteFramebuffers", before = true)
  public static void framebuffers(int count, int[] names) {
    delete(Kind.FRAMEBUFFER, count, 0, names, "glDeleteFramebuffers");
  }

  @Hook(value = "glDeleteVertexArrays", before = true)
  public static void vertexArrays(int count, long names) {
    delete(Kind.VERTEX_ARRAY, count, names, null, "glDeleteVertexArrays");
  }

  @Hook(value = "glDeleteVertexArrays", before = true)
  public static void vertexArrays(int count, int[] names) {
    delete(Kind.VERTEX_ARRAY, count, 0, names, "glDeleteVertexArrays");
  }

  @Hook(value = "glDeleteProgramPipelines", before = true)
  public static void programPipelines(int count, long names) {
    delete(Kind.PIPELINE, count, names, null, "glDeleteProgramPipelines");
  }

  @Hook(value = "glDeleteProgramPipelines", before = true)
  public static void programPipelines(int count, int[] names) {
    delete(Kind.PIPELINE, count, 0, names, "glDeleteProgramPipelines");
  }

  @Hook(value = "glDeleteSamplers", before = true)
  public static void samplers(int count, long names) {
    delete(Kind.SAMPLER, count, names, null, "glDeleteSamplers");
  }

  @Hook(value = "glDeleteSamplers", before = true)
  public static void samplers(int count, int[] names) {
    delete(Kind.SAMPLER, count, 0, names, "glDeleteSamplers");
  }

  @Hook(value = "glDeleteQueries", before = true)
  public static void queries(int count, long names) {
    delete(Kind.QUERY, count, names, null, "glDeleteQueries");
  }

  @Hook(value = "glDeleteQueries", before = true)
  public static void queries(int count, int[] names) {
    delete(Kind.QUERY, count, 0, names, "glDeleteQueries");
  }

  @Hook(value = "glDeleteProgram", before = true)
  public static void program(int name) {
    Contexts.current().delete(Kind.PROGRAM, name, Ledger.deathplace(), "glDeleteProgram");
  }

  @Hook(value = "glDeleteShader", before = true)
  public static void shader(int name) {
    Contexts.current().delete(Kind.SHADER, name, Ledger.deathplace(), "glDeleteShader");
  }

  /** Programs and shaders take their names from one pool, so the newer object is meant. */
  @Hook(value = "glDeleteObjectARB", before = true)
  public static void programOrShader(int name) {
    Context context = Contexts.current();
    GlObject program = context.names(Kind.PROGRAM).find(name);
    GlObject shader = context.names(Kind.SHADER).find(name);
    boolean isShader = program == null || (shader != null && shader.key > program.key);
    context.delete(
        isShader ? Kind.SHADER : Kind.PROGRAM, name, Ledger.deathplace(), "glDeleteObjectARB");
  }

  /** The range may take in names that have no list, so none is deleted twice. */
  @Hook(value = "glDeleteLists", before = true)
  public static void lists(int first, int range) {
    Context context = Contexts.current();
    int place = Ledger.deathplace();
    for (int i = 0; i < range; i++) {
      GlObject list = context.living(Kind.DISPLAY_LIST, first + i);
      if (list != null) {
        Ledger.died(list, place);
      }
    }
  }

  private static void delete(
      Kind kind, int count, long address, int @Nullable [] names, String function) {
    Context context = Contexts.current();
    int place = Ledger.deathplace();
    for (int i = 0; i < count; i++) {
      context.delete(kind, Ints.at(address, names, i), place, function);
    }
  }
}
