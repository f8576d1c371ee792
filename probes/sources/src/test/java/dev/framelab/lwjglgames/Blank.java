package dev.framelab.lwjglgames;

import static org.lwjgl.opengl.GL11.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11.glClear;
import static org.lwjgl.opengl.GL11.glClearColor;

/** Clears its window to orange, for as many frames as its argument says. */
public final class Blank {
  private Blank() {}

  public static void main(String[] arguments) {
    try (Stage stage = new Stage()) {
      glClearColor(1, 0.4f, 0, 1);
      stage.play(Integer.parseInt(arguments[0]), frame -> glClear(GL_COLOR_BUFFER_BIT));
    }
  }
}
