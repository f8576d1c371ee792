package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;

/**
 * Milliseconds a frame, and how they are known.
 *
 * @param measuredMs the part that was read from a clock
 * @param samples how many samples the rest is estimated from, in all the frames together
 */
public record Cost(double ms, double measuredMs, int samples) {
  static final Cost NONE = new Cost(0, 0, 0);

  static Cost measured(double ms) {
    return new Cost(ms, ms, 0);
  }

  Cost plus(Cost other) {
    return new Cost(ms + other.ms, measuredMs + other.measuredMs, samples + other.samples);
  }

  /** The time with two places, or a dash where nothing was seen, which does not prove a zero. */
  public String msText() {
    return equals(NONE) ? "–" : Figures.decimal(ms, 2);
  }

  /** For a column of samples: "23", "measured" or "23 + measured". */
  public String samplesText() {
    return measuredMs == 0
        ? Figures.count(samples)
        : samples == 0 ? "measured" : Figures.count(samples) + " + measured";
  }

  /** For a sentence: "23 samples", "measured" or "23 samples, and 40.00 ms measured". */
  public String evidence() {
    String counted = Figures.count(samples, "sample");
    if (measuredMs == 0) {
      return counted;
    }
    return samples == 0
        ? "measured"
        : counted + ", and " + Figures.decimal(measuredMs, 2) + " ms measured";
  }
}
