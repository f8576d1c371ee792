package dev.framelab.probes.recorder;

import java.lang.management.ManagementFactory;

/** The time that the calling thread has spent running on a processor. */
final class CpuClock {
  private static final java.lang.management.ThreadMXBean THREADS =
      ManagementFactory.getThreadMXBean();

  private CpuClock() {}

  static long now() {
    return THREADS.getCurrentThreadCpuTime();
  }

  /** By how much the difference of two readings may fall short. */
  static long tickNanos() {
    return 0;
  }
}
