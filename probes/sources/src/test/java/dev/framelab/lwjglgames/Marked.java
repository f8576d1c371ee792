package dev.framelab.lwjglgames;

import com.sun.management.ThreadMXBean;
import dev.framelab.engine.profile.Counter;
import dev.framelab.engine.profile.Profile;
import dev.framelab.engine.profile.Zone;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFW;

/** Marks its code with zones and counters, and gets some of them wrong. */
@SuppressWarnings("try")
public final class Marked {
  public static final int FRAMES = 20;

  private static final Zone START = Profile.zone("start");
  private static final Zone LOOP = Profile.zone("loop");
  private static final Zone THINK = Profile.zone("think");
  private static final Zone FORGOTTEN = Profile.zone("forgotten");
  private static final Counter LIVES = Profile.counter("lives");
  private static final Counter GARBAGE = Profile.counter("garbage");
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Marked() {}

  public static void main(String[] args) {
    LIVES.set(3);
    START.open();
    try (Stage stage = new Stage()) {
      START.close();
      for (int frame = 0; frame < FRAMES; frame++) {
        try (Zone zone = LOOP.open()) {
          play(frame);
          GLFW.glfwSwapBuffers(stage.window);
        }
        if (frame == 4) {
          FORGOTTEN.open();
        } else if (frame == 9) {
          FORGOTTEN.close();
        }
      }
    }
  }

  private static void play(int frame) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 100; i++) {
      think();
      LIVES.set(3);
    }
    GARBAGE.set((double) (THREADS.getCurrentThreadAllocatedBytes() - before));
    if (frame == 3) {
      // More threads than the stream has lanes, one after the other.
      IntStream.range(0, 70).forEach(i -> onWorker(Marked::think));
      onWorker(() -> Profile.zone("abandoned").open());
    } else if (frame >= 17) {
      THINK.close(); // It is not open.
    }
  }

  private static void think() {
    try (Zone zone = THINK.open()) {
      Thread.onSpinWait();
    }
  }

  private static void onWorker(Runnable job) {
    Thread worker = new Thread(job, "worker");
    worker.start();
    try {
      worker.join();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
