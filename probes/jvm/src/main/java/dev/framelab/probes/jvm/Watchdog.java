package dev.framelab.probes.jvm;

import java.util.StringJoiner;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Takes the game's thread's stack while its work is overdue. Java 17's flight recorder cannot read
 * a stack inside the JVM's own routines, so it misses nearly all of a loop that calls Math.sin or
 * System.nanoTime. The host uses these stacks only where it has no sample from JFR.
 */
final class Watchdog implements Runnable {
  private static final long SOONEST_NANOS = 8_000_000;

  /** One frame at 60 Hz. */
  private static final long LATEST_NANOS = 16_666_667;

  /**
   * Each stack stops both threads for a moment, so a game that is always slow gets only so many.
   */
  private static final long NANOS_FOR_A_STACK = 25_000_000;

  private static final long MOST_SAVED_NANOS = 100 * NANOS_FOR_A_STACK;
  private static final int MAX_DEPTH = 64;

  private final Supplier<Thread> game;
  private final WorkClock work;
  private final RunClock clock;
  private final BooleanSupplier wanted;

  Watchdog(Supplier<Thread> game, WorkClock work, RunClock clock, BooleanSupplier wanted) {
    this.game = game;
    this.work = work;
    this.clock = clock;
    this.wanted = wanted;
  }

  /**
   * A stack is taken where the thread next checks for a safepoint. Under the Serial and Parallel
   * collectors a counted loop has no such check, so the stack would show the code after the loop.
   */
  static boolean seesInsideLoops() {
    return JvmOptions.isOn("UseCountedLoopSafepoints");
  }

  @Override
  public void run() {
    long paidUpTo = 0;
    while (wanted.getAsBoolean()) {
      Thread thread = game.get();
      long since = work.workingSince();
      long now = clock.now();
      long allowed = Math.max(SOONEST_NANOS, Math.min(LATEST_NANOS, work.usualStretch() * 5 / 4));
      long early = since < 0 ? allowed : since + allowed - now;
      paidUpTo = Math.max(paidUpTo, now - MOST_SAVED_NANOS);
      if (early <= 0
          && paidUpTo <= now
          && clock.isRunning()
          && thread.getState() == Thread.State.RUNNABLE) {
        paidUpTo += NANOS_FOR_A_STACK;
        takeStack(thread, since);
      }
      LockSupport.parkNanos(Math.max(early, FlightEvents.OVERDUE_PERIOD.toNanos()));
    }
  }

  @SuppressWarnings("deprecation") // Java 17 has no other way to ask for a thread's id.
  private void takeStack(Thread thread, long since) {
    StackTraceElement[] stack = thread.getStackTrace();
    FlightEvents.Overdue event = new FlightEvents.Overdue();
    event.begin();
    event.end();
    // JFR's own samples cover native code, where a thread may be waiting.
    if (work.workingSince() == since && stack.length > 0 && !stack[0].isNativeMethod()) {
      StringJoiner lines = new StringJoiner("\n");
      for (int i = Math.min(MAX_DEPTH, stack.length) - 1; i >= 0; i--) {
        if (!stack[i].getClassName().contains("/")) { // Only a class that the JVM made has a slash.
          lines.add(
              stack[i].getClassName()
                  + ";"
                  + stack[i].getMethodName()
                  + ";"
                  + stack[i].getLineNumber());
        }
      }
      event.threadId = thread.getId();
      event.stack = lines.toString();
      event.commit();
    }
  }
}
