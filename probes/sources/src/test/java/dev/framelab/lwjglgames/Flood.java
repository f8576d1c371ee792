package dev.framelab.lwjglgames;

import java.util.concurrent.locks.LockSupport;
import org.lwjgl.opengl.GL11;

/** Draws twice a frame, but far more often in frame 5, at whose end it also makes a texture. */
public final class Flood {
  public static final int DRAWS = 50_000;

  private Flood() {}

  /** With an argument, it plays on until FrameLab stops it. */
  public static void main(String[] arguments) {
    try (Stage stage = new Stage()) {
      stage.play(
          arguments.length == 0 ? 8 : Integer.MAX_VALUE,
          frame -> {
            for (int draw = 0; draw < (frame == 5 ? DRAWS : 2); draw++) {
              GL11.glDrawArrays(GL11.GL_POINTS, 0, 0);
            }
            if (frame == 5) {
              GL11.glGenTextures();
            }
            LockSupport.parkNanos(5_000_000);
          });
    }
  }
}
