package dev.framelab.lwjglgames;

import static org.lwjgl.opengl.GL20.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL20.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL20.glAttachShader;
import static org.lwjgl.opengl.GL20.glCompileShader;
import static org.lwjgl.opengl.GL20.glCreateProgram;
import static org.lwjgl.opengl.GL20.glCreateShader;
import static org.lwjgl.opengl.GL20.glDeleteShader;
import static org.lwjgl.opengl.GL20.glLinkProgram;
import static org.lwjgl.opengl.GL20.glShaderSource;

/** Makes the smallest programs that draw. */
final class Shaders {
  private static final String VERTEX =
      "#version 130\nin vec4 place; void main() { gl_Position = place; }";
  private static final String FRAGMENT =
      "#version 130\nout vec4 colour; void main() { colour = vec4(1); }";

  private Shaders() {}

  /** Its shaders are deleted while they are still attached, as is usual. */
  static int program() {
    int program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, VERTEX);
    attach(program, GL_FRAGMENT_SHADER, FRAGMENT);
    glLinkProgram(program);
    return program;
  }

  private static void attach(int program, int stage, String text) {
    int shader = glCreateShader(stage);
    glShaderSource(shader, text);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
}
