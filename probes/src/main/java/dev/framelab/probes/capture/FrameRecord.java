package dev.framelab.probes.capture;

import dev.framelab.engine.loop.Phase;

/** What one frame cost and held. Times are nanoseconds from the start of the run. */
@SuppressWarnings({"EnumOrdinal", "ArrayRecordComponent"}) // Kept small: a run may have a million.
public record FrameRecord(
    long number,
    long[] times,
    long frameNanos,
    long keysRead,
    int steps,
    int pairs,
    int dropped,
    int drawCalls,
    int binds,
    long applicationBytes,
    long renderBytes,
    FrameExtras extras) {
  private static final Phase[] PHASES = Phase.values();

  /** The name of the structure that carried it. */
  public String structure() {
    return structureOf(number);
  }

  public static String structureOf(long number) {
    return number % 2 == 0 ? "A" : "B";
  }

  public boolean has(Phase phase) {
    return start(phase) >= 0;
  }

  public long start(Phase phase) {
    return times[2 * phase.ordinal()];
  }

  public long nanos(Phase phase) {
    return times[2 * phase.ordinal() + 1];
  }

  /** When it had been presented, and any wait for the refresh was over. */
  public long shownAt() {
    Phase last = has(Phase.PACE) ? Phase.PACE : Phase.PRESENT;
    return has(Phase.RELEASE) ? start(Phase.RELEASE) : start(last) + nanos(last);
  }

  /** One thread's phases, less its waits. */
  public long busyNanos(boolean applicationThread) {
    long busy = 0;
    for (Phase phase : PHASES) {
      if (phase.onApplicationThread() == applicationThread && !phase.isWait()) {
        busy += nanos(phase);
      }
    }
    return busy;
  }
}
