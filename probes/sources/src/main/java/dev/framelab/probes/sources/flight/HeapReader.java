package dev.framelab.probes.sources.flight;

import dev.framelab.probes.run.model.Recording;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;

/** Tells a recording what the flight recorder's events say of the heap. One thread uses it. */
final class HeapReader {
  HeapReader(Recording run, Stacks stacks, Map<Long, String> frameThreads) {}

  /** Takes any event, with the time of the run at which it ended. */
  void read(RecordedEvent event, long time) {}

  /** Every event up to that time of the run has been read. */
  void passOn(long upTo) {}
}
