package dev.framelab.engine.loop;

import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Windows wakes parked threads only every 15.6 ms by default, too coarse for a 60 Hz wait. HotSpot
 * asks it for 1 ms while any thread is in a sleep that is not a multiple of 10 ms.
 */
final class FineTimer {
  private static final AtomicBoolean REQUESTED = new AtomicBoolean();

  private FineTimer() {}

  static void request() {
    if (System.getProperty("os.name", "").startsWith("Windows") && !REQUESTED.getAndSet(true)) {
      Thread sleeper = new Thread(FineTimer::sleep, "fine-timer");
      sleeper.setDaemon(true);
      sleeper.start();
    }
  }

  private static void sleep() {
    try {
      Thread.sleep(Integer.MAX_VALUE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
