package dev.framelab.probes.recorder;

import dev.framelab.probes.jvm.RunClock;

/**
 * Keeps a thread from starting on work while the run's clock is stopped for a check of the heap,
 * since that work would seem to take no time.
 */
final class WorkGate {
  private final ThreadMeter meter;
  private final RunClock clock;
  private volatile boolean closed;

  WorkGate(ThreadMeter meter, RunClock clock) {
    this.meter = meter;
    this.clock = clock;
  }

  /**
   * Returns false if the thread may already be past the gate. Each side writes its own field before
   * it reads the other's, so at least one of them sees the other.
   */
  boolean close() {
    closed = true;
    return meter.work.workingSince() < 0;
  }

  void open() {
    closed = false;
  }

  /** The meter's own thread, once the meter knows that it works. The wait is the probes' time. */
  void pass() {
    if (closed) {
      meter.enterProbe(clock.now());
      while (closed) {
        Thread.onSpinWait();
      }
      meter.leaveProbe(clock.now());
    }
  }
}
