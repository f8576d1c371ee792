package dev.framelab.lwjglgames;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.opengl.GL11;

/** Makes garbage in every frame, for as long as it is let. With "hoard" it keeps some too. */
public final class Litters {
  public static final int GARBAGE_BYTES = 10_000;

  /** The agent loads much of itself in that frame, and none of those bytes are the game's. */
  private static final int FIRST_TEXTURE = 50;

  static final List<byte[]> KEPT = new ArrayList<>();
  static byte[] latest = {};

  private Litters() {}

  public static void main(String[] arguments) {
    boolean hoards = List.of(arguments).contains("hoard");
    try (Stage stage = new Stage()) {
      GL11.glClear(GL11.GL_COLOR_BUFFER_BIT); // So that LWJGL's class is loaded by now.
      stage.play(
          Integer.MAX_VALUE,
          frame -> {
            drawScore();
            if (frame == FIRST_TEXTURE) {
              makeTexture();
            }
            if (hoards) {
              KEPT.add(new byte[300_000]);
              LockSupport.parkNanos(30_000_000);
            }
          });
    }
  }

  private static void makeTexture() {
    GL11.glBindTexture(GL11.GL_TEXTURE_2D, GL11.glGenTextures());
    GL11.glTexImage2D(
        GL11.GL_TEXTURE_2D, 0, GL11.GL_RGBA, 4, 4, 0, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, 0L);
  }

  private static void drawScore() {
    latest = new byte[GARBAGE_BYTES];
  }
}
