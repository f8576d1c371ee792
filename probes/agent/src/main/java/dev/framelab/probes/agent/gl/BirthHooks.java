package dev.framelab.probes.agent.gl;

import dev.framelab.probes.agent.hook.Hook;
import org.jspecify.annotations.Nullable;

/** Sees objects being made and labelled. */
public final class BirthHooks {
  private static final Kind[] KINDS = Kind.values();

  private BirthHooks() {}

  @Hook({"glGenBuffers", "glCreateBuffers"})
  public static void buffers(int count, long names) {
    make(Kind.BUFFER, 0, count, names, null);
  }

  @Hook({"glGenBuffers", "glCreateBuffers"})
  public static void buffers(int count, int[] names) {
    make(Kind.BUFFER, 0, count, 0, names);
  }

  @Hook("glGenTextures")
  public static void textures(int count, long names) {
    make(Kind.TEXTURE, 0, count, names, null);
  }

  @Hook("glGenTextures")
  public static void textures(int count, int[] names) {
    make(Kind.TEXTURE, 0, count, 0, names);
  }

  @Hook({"glGenRenderbuffers", "glCreateRenderbuffers"})
  public static void renderbuffers(int count, long names) {
    make(Kind.RENDERBUFFER, 0, count, names, null);
  }

  @Hook({"glGenRenderbuffers", "glCreateRenderbuffers"})
  public static void renderbuffers(int count, int[] names) {
    make(Kind.RENDERBUFFER, 0, count, 0, names);
  }

  @Hook({"glGenFramebuffers", "glCreateFramebuffers"})
  public static void framebuffers(int count, long names) {
    make(Kind.FRAMEBUFFER, 0, count, names, null);
  }

  @Hook({"glGenFramebuffers", "glCreateFramebuffers"})
  public static void framebuffers(int count, int[] names) {
    make(Kind.FRAMEBUFFER, 0, count, 0, names);
  }

  @Hook({"glGenVertexArrays", "glCreateVertexArrays"})
  public static void vertexArrays(int count, long names) {
    make(Kind.VERTEX_ARRAY, 0, count, names, null);
  }

  @Hook({"glGenVertexArrays", "glCreateVertexArrays"})
  public static void vertexArrays(int count, int[] names) {
    make(Kind.VERTEX_ARRAY, 0, count, 0, names);
  }

  @Hook({"glGenProgramPipelines", "glCreateProgramPipelines"})
  public static void programPipelines(int count, long names) {
    make(Kind.PIPELINE, 0, count, names, null);
  }

  @Hook({"glGenProgramPipelines", "glCreateProgramPipelines"})
  public static void programPipelines(int count, int[] names) {
    make(Kind.PIPELINE, 0, count, 0, names);
  }

  @Hook({"glGenSamplers", "glCreateSamplers"})
  public static void samplers(int count, long names) {
    make(Kind.SAMPLER, 0, count, names, null);
  }

  @Hook({"glGenSamplers", "glCreateSamplers"})
  public static void samplers(int count, int[] names) {
    make(Kind.SAMPLER, 0, count, 0, names);
  }

  @Hook("glGenQueries")
  public static void queries(int count, long names) {
    make(Kind.QUERY, 0, count, names, null);
  }

  @Hook("glGenQueries")
  public static void queries(int count, int[] names) {
    make(Kind.QUERY, 0, count, 0, names);
  }

  @Hook("glCreateTextures")
  public static void texturesFor(int target, int count, long names) {
    make(Kind.TEXTURE, target, count, names, null);
  }

  @Hook("glCreateTextures")
  public static void texturesFor(int target, int count, int[] names) {
    make(Kind.TEXTURE, target, count, 0, names);
  }

  @Hook("glCreateQueries")
  public static void queriesFor(int target, int count, long names) {
    make(Kind.QUERY, target, count, names, null);
  }

  @Hook("glCreateQueries")
  public static void queriesFor(int target, int count, int[] names) {
    make(Kind.QUERY, target, count, 0, names);
  }

  @Hook(
      value = {
        "glCreateProgram",
        "glCreateProgramObject",
        "glCreateShaderProgram",
        "glCreateShaderProgramv"
      },
      result = true)
  public static void program(int name) {
    Contexts.current().make(Kind.PROGRAM, name, Ledger.birthplace(Kind.PROGRAM));
  }

  @Hook(
      value = {"glCreateShader", "glCreateShaderObject"},
      result = true)
  public static void shader(int name) {
    Contexts.current().make(Kind.SHADER, name, Ledger.birthplace(Kind.SHADER));
  }

  @Hook(value = "glObjectLabel", before = true)
  public static void label(int identifier, int name, int length, long label) {
    for (Kind kind : KINDS) {
      GlObject object =
          kind.identifier == identifier
              ? Contexts.current().use(kind, name, "glObjectLabel")
              : null;
      if (object != null && label != 0) {
        Ledger.labelled(object, label, length);
      }
    }
  }

  private static void make(Kind kind, int target, int count, long address, int @Nullable [] names) {
    Context context = Contexts.current();
    int place = Ledger.birthplace(kind);
    for (int i = 0; i < count; i++) {
      if (context.make(kind, Ints.at(address, names, i), place) instanceof ImageObject image) {
        image.boundTo(target);
      }
    }
  }
}
