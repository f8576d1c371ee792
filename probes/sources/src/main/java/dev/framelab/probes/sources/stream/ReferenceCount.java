package dev.framelab.probes.sources.stream;

/**
 * One asset's count, as its program reports it after each change.
 *
 * <p>A thread changes the count first and reports it afterwards, so another thread's later change
 * may be reported sooner. The count then seems to jump, and the late report must not undo that.
 */
final class ReferenceCount {
  /** A jump that no report has explained after so many frames was a change that is not marked. */
  private static final int PATIENCE_FRAMES = 120;

  private long value;

  /** The sum of the changes that the jumps imply, and whose reports may still come. */
  private long unreported;

  private long jumper;
  private long jumpFrame;
  private boolean trusted;

  /** An untrusted count makes no jump of the next report. */
  void set(long count, boolean trust) {
    value = count;
    unreported = 0;
    trusted = trust;
  }

  long value() {
    return value;
  }

  /** Whether a change of that sign on that thread is one that the count already includes. */
  boolean isLate(int change, long thread, long frame) {
    return unreported * change > 0 && thread != jumper && frame <= jumpFrame + PATIENCE_FRAMES;
  }

  void reportLate(int change) {
    unreported -= change;
  }

  void report(int change, long count, long thread, long frame) {
    if (trusted && count - change != value) {
      unreported = (frame <= jumpFrame + PATIENCE_FRAMES ? unreported : 0) + count - change - value;
      jumper = thread;
      jumpFrame = frame;
    }
    value = count;
    trusted = true;
  }
}
