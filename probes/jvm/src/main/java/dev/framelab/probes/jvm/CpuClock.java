package dev.framelab.probes.jvm;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * The time that the calling thread has spent running on a processor. Reading it allocates nothing.
 *
 * @param tickNanos by how much the difference of two readings may fall short
 */
public record CpuClock(LongSupplier reading, double nanosPerUnit, long tickNanos) {
  /** Windows adds to a thread's time only at each interrupt of its clock, 64 times a second. */
  private static final long WINDOWS_TICK_NANOS = 15_625_000;

  private static final long SPIN_NANOS = 500_000;
  private static final int SPINS = 10;

  /**
   * The finest clock that this system has. It serves one thread.
   *
   * @param cycles opens Windows's count of the calling thread's cycles, which Java cannot reach
   */
  public static CpuClock open(Supplier<Optional<LongSupplier>> cycles) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    if (!System.getProperty("os.name", "").startsWith("Windows")) {
      return new CpuClock(threads::getCurrentThreadCpuTime, 1, 0);
    }
    // Arm's cycles change their length with the processor's speed.
    boolean arm = String.valueOf(System.getenv("PROCESSOR_IDENTIFIER")).startsWith("ARM");
    return (arm ? Optional.<LongSupplier>empty() : cycles.get())
        .flatMap(counter -> calibrated(counter, System::nanoTime))
        .orElse(new CpuClock(threads::getCurrentThreadCpuTime, 1, WINDOWS_TICK_NANOS));
  }

  /**
   * Finds the rate of a counter that runs only while the thread does. Losing the processor can only
   * make it seem slower, so the fastest of a few short spins is right. Empty if it does not count.
   */
  static Optional<CpuClock> calibrated(LongSupplier counter, LongSupplier wallNanos) {
    double fastest = 0;
    for (int spin = 0; spin < SPINS; spin++) {
      long start = wallNanos.getAsLong();
      long before = counter.getAsLong();
      while (wallNanos.getAsLong() - start < SPIN_NANOS) {
        Thread.onSpinWait();
      }
      long counted = counter.getAsLong() - before;
      fastest = Math.max(fastest, (double) counted / (wallNanos.getAsLong() - start));
    }
    return fastest > 0 ? Optional.of(new CpuClock(counter, 1 / fastest, 0)) : Optional.empty();
  }

  long now() {
    return (long) (reading.getAsLong() * nanosPerUnit);
  }
}
