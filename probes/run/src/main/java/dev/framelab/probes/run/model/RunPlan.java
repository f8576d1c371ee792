package dev.framelab.probes.run.model;

import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.common.steering.Measurement;
import org.jspecify.annotations.Nullable;

/**
 * What was asked for.
 *
 * @param game a sample's name, or the user's class or file
 * @param paced whether frames waited for 60 Hz; null if that is not known
 * @param measurement null for a live run
 * @param ownCode which classes are the user's, for the program and for the analysis alike
 */
public record RunPlan(
    String game, @Nullable Boolean paced, @Nullable Measurement measurement, OwnCode ownCode) {
  /** The live window keeps five minutes at 60 Hz. */
  public static final int LIVE_FRAMES = 18_000;

  /** A run that is measured until its program ends keeps an hour at 60 Hz. */
  public static final int UNTIL_END_FRAMES = 216_000;

  /** Warm-up frames are not measured, but a finding may point to one. */
  private static final int WARMUP_KEPT = 1_000;

  public RunPlan(String game, @Nullable Boolean paced, @Nullable Measurement measurement) {
    this(game, paced, measurement, OwnCode.USUAL);
  }

  /** A live C++ program has none, since it is not compiled as it runs. */
  int warmup(Outline outline) {
    if (measurement == null) {
      return outline.isNative() ? 0 : Measurement.DEFAULT_WARMUP;
    }
    return measurement.warmup();
  }

  long framesKept() {
    if (measurement == null) {
      return LIVE_FRAMES;
    }
    return measurement.isUntilEnd()
        ? UNTIL_END_FRAMES
        : (long) measurement.frames() + Math.min(measurement.warmup(), WARMUP_KEPT);
  }
}
