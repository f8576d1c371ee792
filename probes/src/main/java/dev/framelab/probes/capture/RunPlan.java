package dev.framelab.probes.capture;

import dev.framelab.probes.wire.Launch;
import org.jspecify.annotations.Nullable;

/**
 * What was asked for.
 *
 * @param game a sample's name, or the user's class or file
 * @param measurement null for a live run
 */
public record RunPlan(String game, boolean paced, Launch.@Nullable Measurement measurement) {
  public static final int DEFAULT_WARMUP = 120;

  /** The live window keeps five minutes at 60 Hz. */
  public static final int LIVE_FRAMES = 18_000;

  /** Warm-up frames are not measured, but a finding may point to one. */
  private static final int WARMUP_KEPT = 1_000;

  public int warmup() {
    return measurement == null ? DEFAULT_WARMUP : measurement.warmup();
  }

  int framesKept() {
    return measurement == null
        ? LIVE_FRAMES
        : measurement.frames() + Math.min(warmup(), WARMUP_KEPT);
  }
}
