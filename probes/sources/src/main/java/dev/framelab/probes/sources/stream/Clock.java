package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.Layout;
import java.time.Duration;
import org.agrona.concurrent.AtomicBuffer;

/** Turns the program's ticks into nanoseconds from the start of the run. */
record Clock(long firstTicks, long nanosPerStep) {
  /** A step is 2 to this power of ticks. Whole numbers are quicker here than doubles. */
  private static final int STEP_BITS = 24;

  private static final long LONGEST_RUN = Duration.ofDays(10).toNanos();

  static Clock of(AtomicBuffer stream) {
    long perSecond = stream.getLong(Layout.TICKS_PER_SECOND);
    if (perSecond < 1_000_000 || perSecond > 100_000_000_000L) {
      throw Unreadable.damaged("its clock has an impossible rate");
    }
    return new Clock(
        stream.getLong(Layout.FIRST_TICKS), Math.round(Math.scalb(1e9, STEP_BITS) / perSecond));
  }

  /** It is negative, or huge, for ticks that cannot be right. */
  long unchecked(long ticks) {
    long steps = (ticks - firstTicks) >> STEP_BITS;
    long rest = ticks - firstTicks - (steps << STEP_BITS);
    return steps * nanosPerStep + ((rest * nanosPerStep) >> STEP_BITS);
  }

  /** Two processors' counters may differ a little, so a small step back counts as none. */
  long nanos(long ticks, long notBefore) {
    long nanos = unchecked(ticks);
    if (nanos < notBefore - 1_000_000_000 || nanos > LONGEST_RUN) {
      throw new Unreadable(
          "The program's clock jumped, perhaps because the computer slept, or it ran for over ten days.");
    }
    return Math.max(nanos, notBefore);
  }
}
