package dev.framelab.probes.recorder.wire;

import dev.framelab.probes.common.steering.Command;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * The keys that a host holds.
 *
 * @param changedMicros when they last changed, by the wall clock, which both processes share
 */
public record HostKeys(long mask, long changedMicros) {
  public static HostKeys of(Command.HoldKeys held) {
    return new HostKeys(KeyNames.mask(held.keys()), micros(held.since()));
  }

  public static long nowMicros() {
    return micros(Instant.now());
  }

  private static long micros(Instant time) {
    return ChronoUnit.MICROS.between(Instant.EPOCH, time);
  }
}
