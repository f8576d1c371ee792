package dev.framelab.probes.run.model;

import java.util.List;

/**
 * What a thread was seen doing. Times are nanoseconds of the run.
 *
 * @param thread its name in the outline, or else its own
 * @param end when it was seen; for a state that is measured, when that ended
 * @param nanos the time that it stands for; for a state that is measured, how long that lasted
 * @param stack with the outermost call first
 */
public record StackSample(String thread, State state, long end, long nanos, List<CodeLine> stack) {
  /** Captures hold these by their position, so a new one goes at the end. */
  public enum State {
    /** Sampled in Java code, so it was working, or ready to. */
    RUNNING,
    /** Sampled in native code, such as a driver's or a file's read. It may have been waiting. */
    NATIVE,
    /** Measured in {@code Thread.sleep}, as far as it had asked to sleep. */
    SLEEPING,
    /** Measured waiting for a lock, a condition or another thread. */
    WAITING,
    /** Measured in {@code System.gc}. */
    COLLECTING,
    /** The allocation that found the heap full, and set off a collection. It has no length. */
    OUT_OF_ROOM,
    /** A measured pause of the collector. It stops every thread, so it has no thread or stack. */
    PAUSED;

    /** Whether its time is an estimate from sampling, and not a measurement. */
    public boolean isSampled() {
      return this == RUNNING || this == NATIVE;
    }
  }

  /** How much of it lies between two times, given that it ended between them. */
  public long nanosAfter(long from) {
    return state.isSampled() ? nanos : Math.min(nanos, end - from);
  }
}
