package dev.framelab.lwjglgames;

import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;

import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL30;

/** A swarm that grows and shrinks until it is stopped. It never deletes its score's textures. */
public final class Fireflies {
  public static final int FEWEST = 20;

  private static final int WIDTH = 400;
  private static final int HEIGHT = 240;
  private static final int SCORE_SIDE = 128;
  private static final String VERTEX =
      """
      #version 120
      attribute vec2 corner;
      uniform vec3 fly;
      varying vec2 offset;
      void main() {
        offset = corner;
        gl_Position = vec4(fly.xy + corner * vec2(0.6, 1.0) * fly.z, 0.0, 1.0);
      }
      """;
  private static final String FRAGMENT =
      """
      #version 120
      varying vec2 offset;
      void main() {
        gl_FragColor = vec4(1.2, 1.1, 0.4, 1.0) * pow(max(0.0, 1.0 - length(offset)), 2.0);
      }
      """;

  private final ByteBuffer scorePixels = BufferUtils.createByteBuffer(SCORE_SIDE * SCORE_SIDE * 4);
  private final int program = GL30.glCreateProgram();
  private final int quad = GL30.glGenVertexArrays();
  private final int fly;

  private Fireflies() {
    attach(GL30.GL_VERTEX_SHADER, VERTEX);
    attach(GL30.GL_FRAGMENT_SHADER, FRAGMENT);
    GL30.glBindAttribLocation(program, 0, "corner");
    GL30.glLinkProgram(program);
    fly = GL30.glGetUniformLocation(program, "fly");
    GL30.glBindVertexArray(quad);
    GL30.glBindBuffer(GL30.GL_ARRAY_BUFFER, GL30.glGenBuffers());
    float[] corners = {-1, -1, 1, -1, -1, 1, 1, 1};
    GL30.glBufferData(GL30.GL_ARRAY_BUFFER, corners, GL30.GL_STATIC_DRAW);
    GL30.glEnableVertexAttribArray(0);
    GL30.glVertexAttribPointer(0, 2, GL30.GL_FLOAT, false, 0, 0);
    GL30.glEnable(GL30.GL_BLEND);
    GL30.glBlendFunc(GL30.GL_ONE, GL30.GL_ONE);
    GL30.glClearColor(0.02f, 0.06f, 0.14f, 1);
    GL30.glViewport(0, 0, WIDTH, HEIGHT);
  }

  public static void main(String[] arguments) {
    try (Stage stage = new Stage()) {
      glfwSetWindowSize(stage.window, WIDTH, HEIGHT);
      System.out.println("The fireflies are out.");
      stage.play(Integer.MAX_VALUE, new Fireflies()::draw);
    }
  }

  private void attach(int type, String source) {
    int shader = GL30.glCreateShader(type);
    GL30.glShaderSource(shader, source);
    GL30.glCompileShader(shader);
    GL30.glAttachShader(program, shader);
    GL30.glDeleteShader(shader);
  }

  private void draw(int frame) {
    if (frame % 20 == 0) {
      paintScore();
    }
    GL30.glClear(GL30.GL_COLOR_BUFFER_BIT);
    GL30.glUseProgram(program);
    GL30.glBindVertexArray(quad);
    int flies = FEWEST + Math.abs(frame / 4 % 120 - 60);
    for (int i = 0; i < flies; i++) {
      float x = (float) Math.sin(i * 1.7 + frame * 0.004 * (1 + i % 3));
      float y = (float) Math.cos(i * 2.9 + frame * 0.003 * (1 + i % 4));
      GL30.glUniform3f(fly, 0.9f * x, 0.85f * y, 0.05f + 0.03f * (i % 5));
      GL30.glDrawArrays(GL30.GL_TRIANGLE_STRIP, 0, 4);
    }
    LockSupport.parkNanos(8_000_000);
  }

  private void paintScore() {
    int score = GL30.glGenTextures(); // The last score's texture is never deleted.
    GL30.glBindTexture(GL30.GL_TEXTURE_2D, score);
    GL30.glTexImage2D(
        GL30.GL_TEXTURE_2D,
        0,
        GL30.GL_RGBA8,
        SCORE_SIDE,
        SCORE_SIDE,
        0,
        GL30.GL_RGBA,
        GL30.GL_UNSIGNED_BYTE,
        scorePixels);
  }
}
