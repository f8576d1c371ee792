package dev.framelab.probes.recorder.wire;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The clock by which a host says when a key went down, since both processes share it. */
public final class WallClock {
  private WallClock() {}

  public static long nowMicros() {
    return micros(Instant.now());
  }

  public static long micros(Instant time) {
    return ChronoUnit.MICROS.between(Instant.EPOCH, time);
  }
}
