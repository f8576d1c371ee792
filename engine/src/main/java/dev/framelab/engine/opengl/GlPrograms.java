package dev.framelab.engine.opengl;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.opengl.GL11C.GL_TRUE;
import static org.lwjgl.opengl.GL20C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL20C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL20C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL20C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL20C.glAttachShader;
import static org.lwjgl.opengl.GL20C.glCompileShader;
import static org.lwjgl.opengl.GL20C.glCreateProgram;
import static org.lwjgl.opengl.GL20C.glCreateShader;
import static org.lwjgl.opengl.GL20C.glDeleteProgram;
import static org.lwjgl.opengl.GL20C.glDeleteShader;
import static org.lwjgl.opengl.GL20C.glDetachShader;
import static org.lwjgl.opengl.GL20C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL20C.glGetProgrami;
import static org.lwjgl.opengl.GL20C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL20C.glGetShaderi;
import static org.lwjgl.opengl.GL20C.glLinkProgram;
import static org.lwjgl.opengl.GL20C.glShaderSource;
import static org.lwjgl.opengl.GL31C.GL_ACTIVE_UNIFORM_BLOCKS;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BLOCK_DATA_SIZE;
import static org.lwjgl.opengl.GL31C.glGetActiveUniformBlockName;
import static org.lwjgl.opengl.GL31C.glGetActiveUniformBlocki;
import static org.lwjgl.opengl.GL31C.glUniformBlockBinding;
import static org.lwjgl.opengl.GL33C.GL_INVALID_INDEX;
import static org.lwjgl.opengl.GL33C.glGetUniformBlockIndex;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.backend.DrawFormat;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.PackedMaterial;
import dev.framelab.engine.shaders.ShaderText;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Compiles and links shaders, and restates the driver's errors by file and line. */
final class GlPrograms {
  static final int FRAME_BINDING = 0;
  static final int DRAW_BINDING = 1;
  static final int MATERIAL_BINDING = 2;
  static final int FRAME_BYTES = Frame.CONSTANT_FLOATS * Float.BYTES;

  /** Mesa writes "0:12(3):", NVIDIA "0(12) :", and AMD, Intel and Apple "ERROR: 0:12:". */
  private static final Pattern PLACE =
      Pattern.compile(
          "^(ERROR: |WARNING: )?0(?::(\\d{1,9})(?:\\(\\d+\\))?|\\((\\d{1,9})\\) ?): ?",
          Pattern.MULTILINE);

  private GlPrograms() {}

  /** Returns a program, or throws {@link AssetException} and leaves no object behind. */
  static int link(String effect, ShaderText vertex, ShaderText fragment) {
    int program = GlObjects.created(glCreateProgram());
    int vertexShader = GlObjects.created(glCreateShader(GL_VERTEX_SHADER));
    int fragmentShader = GlObjects.created(glCreateShader(GL_FRAGMENT_SHADER));
    String error = compile(vertexShader, vertex);
    if (error == null) {
      error = compile(fragmentShader, fragment);
    }
    if (error == null) {
      glAttachShader(program, vertexShader);
      glAttachShader(program, fragmentShader);
      glLinkProgram(program);
      glDetachShader(program, vertexShader);
      glDetachShader(program, fragmentShader);
      String refusal =
          glGetProgrami(program, GL_LINK_STATUS) == GL_TRUE
              ? bindConstantBuffers(program, vertex)
              : glGetProgramInfoLog(program).strip();
      if (refusal != null) {
        error = vertex.name() + " and " + fragment.name() + " do not link: " + refusal;
      }
    }
    glDeleteShader(GlObjects.deleted(vertexShader));
    glDeleteShader(GlObjects.deleted(fragmentShader));
    if (error != null) {
      glDeleteProgram(GlObjects.deleted(program));
      throw new AssetException("Cannot load effect '" + effect + "': " + error);
    }
    bindTextures(program);
    return program;
  }

  /** GLSL 3.30 cannot say which unit a texture is on, so it is set here, once. */
  private static void bindTextures(int program) {
    for (int unit = 0; unit < Limits.MATERIAL_TEXTURES; unit++) {
      int location = glGetUniformLocation(program, "framelabTexture" + unit);
      if (location >= 0) {
        glUseProgram(program);
        glUniform1i(location, unit);
        GlMaterialSlots.current().prepare();
      }
    }
  }

  /**
   * The variant that takes local-to-world from each instance. Returns 0 for shaders that might draw
   * otherwise that way: they number instances, or read the transform outside the vertex stage or
   * from a block of their own.
   */
  static int linkInstanced(String effect, ShaderText vertex, ShaderText fragment) {
    if (vertex.text().contains("gl_InstanceID")) {
      return 0;
    }
    int program;
    try {
      program =
          link(
              effect,
              vertex.defining("FRAMELAB_INSTANCED_VERTEX"),
              fragment.defining("FRAMELAB_INSTANCED_FRAGMENT"));
    } catch (AssetException needsTheBlock) {
      return 0;
    }
    if (glGetUniformBlockIndex(program, "DrawConstants") != GL_INVALID_INDEX) {
      glDeleteProgram(GlObjects.deleted(program));
      return 0;
    }
    return program;
  }

  static String byFileAndLine(String log, ShaderText source) {
    Matcher places = PLACE.matcher(log.strip());
    if (!places.find()) {
      return source.name() + ": " + log.strip();
    }
    return places.replaceAll(
        place -> {
          int line = Integer.parseInt(requireNonNullElse(place.group(2), place.group(3)));
          String severity = requireNonNullElse(place.group(1), "");
          return Matcher.quoteReplacement(source.origin(line) + ": " + severity);
        });
  }

  private static @Nullable String compile(int shader, ShaderText source) {
    // Not glShaderSource(int, CharSequence), which copies the text onto a 64 KB stack.
    ByteBuffer text = MemoryUtil.memUTF8(source.text());
    try (MemoryStack stack = MemoryStack.stackPush()) {
      glShaderSource(shader, stack.pointers(text), (IntBuffer) null);
    } finally {
      MemoryUtil.memFree(text);
    }
    glCompileShader(shader);
    return glGetShaderi(shader, GL_COMPILE_STATUS) == GL_TRUE
        ? null
        : byFileAndLine(glGetShaderInfoLog(shader), source);
  }

  /** Refuses a block that no buffer backs: OpenGL leaves reading it undefined, crashes included. */
  private static @Nullable String bindConstantBuffers(int program, ShaderText vertex) {
    DrawFormat draw = vertex.isTinted() ? DrawFormat.MATRIX_AND_TINT : DrawFormat.MATRIX;
    for (int block = 0; block < glGetProgrami(program, GL_ACTIVE_UNIFORM_BLOCKS); block++) {
      String name = glGetActiveUniformBlockName(program, block);
      int bytes = glGetActiveUniformBlocki(program, block, GL_UNIFORM_BLOCK_DATA_SIZE);
      if (name.equals("FrameConstants") && bytes <= FRAME_BYTES) {
        glUniformBlockBinding(program, block, FRAME_BINDING);
      } else if (name.equals("DrawConstants") && bytes <= draw.bytes()) {
        glUniformBlockBinding(program, block, DRAW_BINDING);
      } else if (name.equals("MaterialConstants") && bytes <= PackedMaterial.CONSTANT_BYTES) {
        glUniformBlockBinding(program, block, MATERIAL_BINDING);
        GlMaterialSlots.current().prepare();
      } else {
        return "the engine has no buffer for the uniform block %s of %s bytes."
                .formatted(name, bytes)
            + " Use #include <framelab.glsl>.";
      }
    }
    return null;
  }
}
