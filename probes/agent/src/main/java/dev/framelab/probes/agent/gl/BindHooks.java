package dev.framelab.probes.agent.gl;

import static org.lwjgl.opengl.GL15.GL_ARRAY_BUFFER;

import dev.framelab.probes.agent.hook.Hook;
import dev.framelab.probes.common.stream.Codes;

/**
 * Sees objects being bound and attached. The hooks come ahead of the calls, since a bind can give a
 * deleted name a new object. A bind that OpenGL refuses leaves the binding as it was.
 */
public final class BindHooks {
  private BindHooks() {}

  @Hook(value = "glBindBuffer", before = true)
  public static void buffer(int target, int name) {
    bindBuffer(target, name, "glBindBuffer");
  }

  @Hook(
      value = {"glBindBufferBase", "glBindBufferBaseNV"},
      before = true)
  public static void bufferBase(int target, int index, int name) {
    bindBuffer(target, name, "glBindBufferBase");
  }

  @Hook(
      value = {"glBindBufferRange", "glBindBufferRangeNV"},
      before = true)
  public static void bufferRange(int target, int index, int name) {
    bindBuffer(target, name, "glBindBufferRange");
  }

  @Hook(value = "glBindVertexBuffer", before = true)
  public static void vertexBuffer(int index, int name) {
    Context context = Contexts.current();
    context
        .bindings
        .array()
        .point(index, (BufferObject) context.bind(Kind.BUFFER, name, "glBindVertexBuffer"));
  }

  @Hook({"glVertexAttribPointer", "glVertexAttribIPointer", "glVertexAttribLPointer"})
  public static void attribute(int index) {
    Bindings bindings = Contexts.current().bindings;
    bindings.array().point(index, bindings.buffer(GL_ARRAY_BUFFER));
  }

  @Hook({"glVertexPointer", "glInterleavedArrays"})
  public static void positions() {
    attribute(0);
  }

  @Hook(value = "glBindVertexArray", before = true)
  public static void vertexArray(int name) {
    Context context = Contexts.current();
    GlObject array = context.bind(Kind.VERTEX_ARRAY, name, "glBindVertexArray");
    if (array != null || name == 0) {
      context.bindings.setArray((VertexArray) array);
    }
  }

  @Hook(
      value = {"glUseProgram", "glUseProgramObject"},
      before = true)
  public static void program(int name) {
    Context context = Contexts.current();
    GlObject program = context.bind(Kind.PROGRAM, name, "glUseProgram");
    if (program != null || name == 0) {
      context.drawing.useProgram(program == null ? Codes.NO_PROGRAM : program.key);
    }
  }

  @Hook(value = "glBindProgramPipeline", before = true)
  public static void pipeline(int name) {
    Context context = Contexts.current();
    GlObject pipeline = context.bind(Kind.PIPELINE, name, "glBindProgramPipeline");
    if (pipeline != null || name == 0) {
      context.bindings.pipeline = pipeline == null ? Codes.NO_PROGRAM : pipeline.key;
    }
  }

  @Hook(value = "glBindTexture", before = true)
  public static void texture(int target, int name) {
    if (Contexts.current().bind(Kind.TEXTURE, name, "glBindTexture") instanceof ImageObject image) {
      image.boundTo(target);
    }
  }

  @Hook(value = "glBindMultiTextureEXT", before = true)
  public static void textureOfUnit(int unit, int target, int name) {
    texture(target, name);
  }

  @Hook(value = "glBindTextureUnit", before = true)
  public static void textureUnit(int unit, int name) {
    bindExisting(Kind.TEXTURE, name, "glBindTextureUnit");
  }

  @Hook(value = "glBindImageTexture", before = true)
  public static void image(int unit, int name) {
    bindExisting(Kind.TEXTURE, name, "glBindImageTexture");
  }

  @Hook(value = "glBindSampler", before = true)
  public static void sampler(int unit, int name) {
    bindExisting(Kind.SAMPLER, name, "glBindSampler");
  }

  @Hook(value = "glBindFramebuffer", before = true)
  public static void framebuffer(int target, int name) {
    Contexts.current().bind(Kind.FRAMEBUFFER, name, "glBindFramebuffer");
  }

  @Hook(value = "glBindRenderbuffer", before = true)
  public static void renderbuffer(int target, int name) {
    Contexts.current().bind(Kind.RENDERBUFFER, name, "glBindRenderbuffer");
  }

  /** These change no binding that an upload or a pair depends on. */
  @Hook({
    "glBindTextures",
    "glBindImageTextures",
    "glBindSamplers",
    "glBindBuffersBase",
    "glBindBuffersRange",
    "glBindVertexBuffers"
  })
  public static void many() {
    Contexts.current().tally.binds++;
  }

  @Hook({"glPushClientAttrib", "glPushClientAttribDefaultEXT"})
  public static void push(int mask) {
    Contexts.current().bindings.push(mask);
  }

  @Hook("glPopClientAttrib")
  public static void pop() {
    Contexts.current().bindings.pop();
  }

  @Hook(value = "glVertexArrayElementBuffer", before = true)
  public static void attachElements(int array, int name) {
    Context context = Contexts.current();
    GlObject buffer = context.use(Kind.BUFFER, name, "glVertexArrayElementBuffer");
    if (context.use(Kind.VERTEX_ARRAY, array, "glVertexArrayElementBuffer")
            instanceof VertexArray owner
        && (buffer != null || name == 0)) {
      owner.elements = (BufferObject) buffer;
    }
  }

  @Hook(value = "glVertexArrayVertexBuffer", before = true)
  public static void attachVertices(int array, int index, int name) {
    Context context = Contexts.current();
    GlObject buffer = context.use(Kind.BUFFER, name, "glVertexArrayVertexBuffer");
    if (context.use(Kind.VERTEX_ARRAY, array, "glVertexArrayVertexBuffer")
        instanceof VertexArray owner) {
      owner.point(index, (BufferObject) buffer);
    }
  }

  @Hook(value = "glAttachShader", before = true)
  public static void attachShader(int program, int shader) {
    Contexts.current().use(Kind.PROGRAM, program, "glAttachShader");
    Contexts.current().use(Kind.SHADER, shader, "glAttachShader");
  }

  @Hook(value = "glFramebufferTexture", before = true)
  public static void attachTexture(int target, int attachment, int name) {
    Contexts.current().use(Kind.TEXTURE, name, "glFramebufferTexture");
  }

  @Hook(value = "glFramebufferTexture2D", before = true)
  public static void attachImage(int target, int attachment, int face, int name) {
    Contexts.current().use(Kind.TEXTURE, name, "glFramebufferTexture2D");
  }

  @Hook(value = "glFramebufferRenderbuffer", before = true)
  public static void attachRenderbuffer(int target, int attachment, int kind, int name) {
    Contexts.current().use(Kind.RENDERBUFFER, name, "glFramebufferRenderbuffer");
  }

  private static void bindBuffer(int target, int name, String function) {
    Context context = Contexts.current();
    GlObject buffer = context.bind(Kind.BUFFER, name, function);
    if (buffer != null || name == 0) {
      context.bindings.setBuffer(target, (BufferObject) buffer);
    }
  }

  private static void bindExisting(Kind kind, int name, String function) {
    Context context = Contexts.current();
    context.tally.binds++;
    context.use(kind, name, function);
  }
}
