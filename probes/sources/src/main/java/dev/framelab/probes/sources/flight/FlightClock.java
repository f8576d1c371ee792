package dev.framelab.probes.sources.flight;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Turns the flight recorder's times into those of the run, by the readings that it was sent. */
final class FlightClock {
  /** A reading that took longer was interrupted, and may be off by as much. */
  private static final Duration SLOWEST_READING = Duration.ofNanos(300_000);

  private static final int READINGS_KEPT = 100;

  private final NavigableMap<Instant, Reading> readings = new TreeMap<>();
  private long newest = -1;

  private record Reading(long runNanos, boolean running) {}

  void read(Instant start, Instant end, long runNanos, boolean running) {
    newest = Math.max(newest, runNanos);
    boolean exact = Duration.between(start, end).compareTo(SLOWEST_READING) <= 0;
    if (exact || readings.isEmpty() || readings.lastEntry().getValue().running() != running) {
      // Counted from its end, times come out early and never late, so a wait ends inside its span.
      readings.put(end, new Reading(runNanos, running));
    }
    if (readings.size() > READINGS_KEPT) {
      readings.pollFirstEntry();
    }
  }

  /** Whether the newest reading was taken during a pause. */
  boolean standsStill() {
    return !readings.isEmpty() && !readings.lastEntry().getValue().running();
  }

  /** The run's time at the newest reading, or -1. */
  long newest() {
    return newest;
  }

  /** The run's time at that instant. It is -1 before the first reading, and during a pause. */
  long at(Instant instant) {
    Map.Entry<Instant, Reading> before = readings.floorEntry(instant);
    return before == null || !before.getValue().running()
        ? -1
        : before.getValue().runNanos() + Duration.between(before.getKey(), instant).toNanos();
  }
}
