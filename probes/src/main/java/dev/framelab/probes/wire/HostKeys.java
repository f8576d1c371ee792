package dev.framelab.probes.wire;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * The keys that a host holds.
 *
 * @param changedMicros when they last changed, by the wall clock, which both processes share
 */
public record HostKeys(long mask, long changedMicros) {
  public static final HostKeys NONE = new HostKeys(0, 0);

  public static HostKeys changedNow(long mask) {
    return new HostKeys(mask, nowMicros());
  }

  public static long nowMicros() {
    return ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
  }
}
