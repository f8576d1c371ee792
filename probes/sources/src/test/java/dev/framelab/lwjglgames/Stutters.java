package dev.framelab.lwjglgames;

import static org.lwjgl.opengl.GL11.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11.glClear;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.locks.LockSupport;

/** Computes in one frame, collects in another and sleeps in its very last. */
public final class Stutters {
  public static final int FRAMES = 40;
  public static final int COMPUTES = 10;
  public static final int COLLECTS = 25;

  private static final long HITCH_NANOS = 400_000_000;

  static long sum;

  private Stutters() {}

  public static void main(String[] arguments) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    try (Stage stage = new Stage()) {
      stage.play(
          FRAMES,
          frame -> {
            glClear(GL_COLOR_BUFFER_BIT);
            if (frame == COMPUTES) {
              Waves.plan(threads, HITCH_NANOS);
            } else if (frame == COLLECTS) {
              System.gc();
            } else if (frame == FRAMES - 1) {
              save();
            }
          });
    }
  }

  private static void save() {
    long until = System.nanoTime() + HITCH_NANOS;
    while (System.nanoTime() - until < 0) {
      LockSupport.parkNanos(until - System.nanoTime());
    }
  }
}

/** Its name does not give its file's, as with most classes in Kotlin. */
final class Waves {
  private Waves() {}

  static void plan(ThreadMXBean threads, long nanos) {
    long until = threads.getCurrentThreadCpuTime() + nanos;
    long state = 1;
    while (threads.getCurrentThreadCpuTime() < until) {
      for (long i = 0; i < 1_000_000; i++) {
        state = state * 31 + (state >>> 7);
      }
    }
    Stutters.sum = state;
  }
}
