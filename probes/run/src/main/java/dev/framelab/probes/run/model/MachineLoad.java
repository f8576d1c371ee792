package dev.framelab.probes.run.model;

/**
 * How the processors were used since the reading before, in thousandths of all of them.
 *
 * @param end in nanoseconds of the run
 * @param own the program's share
 * @param total that of all programs together
 */
public record MachineLoad(long end, int own, int total) {
  /** Above this, a thread that is ready to run has to wait for a processor. */
  private static final int SATURATED = 900;

  /** The share of the processors that other programs took while none was free, from 0 to 1. */
  public double takenByOthers() {
    return total < SATURATED ? 0 : Math.max(0, total - own) / (double) total;
  }
}
