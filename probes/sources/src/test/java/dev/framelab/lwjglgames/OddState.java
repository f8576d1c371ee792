package dev.framelab.lwjglgames;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL30;

/**
 * Presents an orange window with a blue lower half, while all the state that reading it depends on
 * is unusual. It prints each different state that it finds, before and after a present.
 */
public final class OddState {
  private static final int[] STATE = {
    GL30.GL_READ_FRAMEBUFFER_BINDING,
    GL30.GL_DRAW_FRAMEBUFFER_BINDING,
    GL30.GL_READ_BUFFER,
    GL30.GL_PIXEL_PACK_BUFFER_BINDING,
    GL30.GL_PACK_ALIGNMENT,
    GL30.GL_PACK_ROW_LENGTH,
    GL30.GL_PACK_SKIP_ROWS,
    GL30.GL_PACK_SKIP_PIXELS,
    GL30.GL_PACK_SWAP_BYTES
  };

  private OddState() {}

  public static void main(String[] arguments) {
    GLFW.glfwInit();
    GLFW.glfwWindowHint(GLFW.GLFW_SAMPLES, 4);
    try (Stage stage = new Stage()) {
      GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, GL30.glGenFramebuffers());
      GL30.glBindBuffer(GL30.GL_PIXEL_PACK_BUFFER, GL30.glGenBuffers());
      for (int i = 4; i < STATE.length; i++) {
        GL30.glPixelStorei(STATE[i], 8);
      }
      GL30.glViewport(5, 5, 10, 10);
      GL30.glEnable(GL30.GL_SCISSOR_TEST);
      Set<String> states = new LinkedHashSet<>();
      stage.play(
          20,
          frame -> {
            states.add(
                IntStream.of(STATE).mapToObj(GL30::glGetInteger).toList()
                    + ", error "
                    + GL30.glGetError());
            fill(Stage.HEIGHT, 1, 0.4f, 0);
            fill(Stage.HEIGHT / 2, 0, 0, 1);
            GL30.glFinish();
          });
      states.forEach(state -> System.out.println("state " + state));
    }
  }

  private static void fill(int height, float red, float green, float blue) {
    GL30.glScissor(0, 0, Stage.WIDTH, height);
    GL30.glClearColor(red, green, blue, 0);
    GL30.glClear(GL30.GL_COLOR_BUFFER_BIT);
  }
}
