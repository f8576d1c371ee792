package dev.framelab.lwjglgames;

import static org.lwjgl.opengl.GL11.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11.GL_FLOAT;
import static org.lwjgl.opengl.GL11.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL11.glBindTexture;
import static org.lwjgl.opengl.GL11.glClear;
import static org.lwjgl.opengl.GL11.glDeleteTextures;
import static org.lwjgl.opengl.GL11.glDrawElements;
import static org.lwjgl.opengl.GL11.glFlush;
import static org.lwjgl.opengl.GL11.glGenTextures;
import static org.lwjgl.opengl.GL15.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL15.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL15.glBindBuffer;
import static org.lwjgl.opengl.GL15.glBufferData;
import static org.lwjgl.opengl.GL15.glDeleteBuffers;
import static org.lwjgl.opengl.GL15.glGenBuffers;
import static org.lwjgl.opengl.GL20.glDeleteProgram;
import static org.lwjgl.opengl.GL20.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL20.glUseProgram;
import static org.lwjgl.opengl.GL20.glVertexAttribPointer;
import static org.lwjgl.opengl.GL30.glBindVertexArray;
import static org.lwjgl.opengl.GL30.glGenVertexArrays;
import static org.lwjgl.opengl.GL31.glDrawArraysInstanced;

/** An ordinary game: it loads, draws in the usual ways, and makes and deletes a few objects. */
public final class Steady {
  public static final int FRAMES = 12;

  private Steady() {}

  public static void main(String[] arguments) {
    try (Stage stage = new Stage()) {
      int program = Shaders.program();
      int[] buffers = new int[2];
      glGenBuffers(buffers);
      int array = glGenVertexArrays();
      glBindVertexArray(array);
      glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
      glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
      glBufferData(GL_ELEMENT_ARRAY_BUFFER, new int[] {0, 1, 2, 2, 1, 3}, GL_STATIC_DRAW);
      glVertexAttribPointer(0, 2, GL_FLOAT, false, 0, 0);
      glEnableVertexAttribArray(0);
      stage.play(FRAMES, frame -> draw(frame, program, array));
      glDeleteBuffers(buffers);
      glDeleteProgram(program);
    }
  }

  private static void draw(int frame, int program, int array) {
    glClear(GL_COLOR_BUFFER_BIT);
    glUseProgram(program);
    glBindVertexArray(array);
    glBufferData(GL_ARRAY_BUFFER, new float[] {0, 0, 1, 0, 0, 1, 1, 1}, GL_STREAM_DRAW);
    for (int i = 0; i < frame; i++) {
      glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_INT, 0);
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, 3);
    int texture = glGenTextures();
    glBindTexture(GL_TEXTURE_2D, texture);
    if (frame % 3 == 0) {
      glDeleteTextures(texture);
    }
    // It marks the frame's end for apitrace, which does not see GLFW's present.
    glFlush();
  }
}
