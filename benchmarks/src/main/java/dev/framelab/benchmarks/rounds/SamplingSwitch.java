package dev.framelab.benchmarks.rounds;

import java.util.List;
import java.util.Map;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;

/**
 * Turns the sampler's events off and on in the JVM that it watches. Two processes can differ by
 * more than sampling costs, so that cost is measured within one.
 */
final class SamplingSwitch {
  private Map<String, String> settings = Map.of();

  /** Returns false if the sampler has not started yet. */
  boolean set(boolean on) {
    List<Recording> recordings =
        FlightRecorder.isInitialized()
            ? FlightRecorder.getFlightRecorder().getRecordings()
            : List.of();
    for (Recording recording : recordings) {
      if (settings.isEmpty()) {
        settings = recording.getSettings();
      }
      recording.setSettings(on ? settings : Map.of());
    }
    return !settings.isEmpty();
  }
}
