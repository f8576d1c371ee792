package dev.framelab.probes.run.analysis;

/**
 * Tells a real difference in time from the luck of sampling.
 *
 * @param deviations how many standard deviations apart two sampled times must be
 */
record Noise(double deviations) {
  /** Three samples in a method that a typical frame never runs are enough, and two are not. */
  static final Noise IN_ONE_RUN = new Noise(3);

  /** Two whole runs have many more methods, of which some would stand out by chance. */
  static final Noise BETWEEN_RUNS = new Noise(4);

  private static final double LEAST_SHARE = 0.1;
  private static final double LEAST_MS_IN_ONE_FRAME = 1;
  private static final double LEAST_MS = 0.02;

  /** Whether the first time is really the larger. Each comes with its number of frames. */
  boolean exceeds(Cost more, int moreFrames, Cost less, int lessFrames) {
    double floor = LEAST_MS_IN_ONE_FRAME / Math.sqrt(Math.min(moreFrames, lessFrames));
    if (more.ms() - less.ms() < Math.max(Math.max(LEAST_MS, floor), LEAST_SHARE * less.ms())) {
      return false;
    }
    // The square root of a count of chance events has a standard deviation of about a half,
    // however large the count is. A measured time has no samples, and so no deviation.
    double sampleMs = Math.max(sampleMs(more, moreFrames), sampleMs(less, lessFrames));
    double deviation = Math.sqrt(sampleMs * (1.0 / moreFrames + 1.0 / lessFrames)) / 2;
    return Math.sqrt(more.ms()) - Math.sqrt(less.ms()) >= deviations * deviation;
  }

  private static double sampleMs(Cost cost, int frames) {
    return cost.samples() == 0 ? 0 : cost.ms() * frames / cost.samples();
  }
}
