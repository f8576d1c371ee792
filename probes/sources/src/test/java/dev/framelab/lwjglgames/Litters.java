package dev.framelab.lwjglgames;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Makes garbage in every frame, for as long as it is let. With "hoard" it keeps some too. */
public final class Litters {
  public static final int GARBAGE_BYTES = 10_000;

  static final List<byte[]> KEPT = new ArrayList<>();
  static byte[] latest = {};

  private Litters() {}

  public static void main(String[] arguments) {
    boolean hoards = List.of(arguments).contains("hoard");
    try (Stage stage = new Stage()) {
      stage.play(
          Integer.MAX_VALUE,
          frame -> {
            drawScore();
            if (hoards) {
              KEPT.add(new byte[300_000]);
              LockSupport.parkNanos(30_000_000);
            }
          });
    }
  }

  private static void drawScore() {
    latest = new byte[GARBAGE_BYTES];
  }
}
