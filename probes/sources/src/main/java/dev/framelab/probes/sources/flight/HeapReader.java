package dev.framelab.probes.sources.flight;

import dev.framelab.probes.jvm.HeapWire;
import dev.framelab.probes.run.model.HeapLedger;
import dev.framelab.probes.run.model.HeapPast;
import dev.framelab.probes.run.model.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;

/** Tells a recording what the flight recorder's events say of the heap. One thread uses it. */
final class HeapReader {
  private final HeapLedger ledger;
  private final List<HeapPast.Reading> collections = new ArrayList<>();
  private final @Nullable AllocationReader allocations;

  HeapReader(Recording run, Stacks stacks, Map<Long, String> frameThreads) {
    ledger = run.heap();
    allocations =
        ledger.snapshot().traced() ? new AllocationReader(run, stacks, frameThreads) : null;
  }

  /** Takes any event, with the time of the run at which it ended. */
  void read(RecordedEvent event, long time) {
    switch (event.getEventType().getName()) {
      case "jdk.GCHeapSummary" -> {
        if (event.getString("when").equals("After GC")) {
          collections.add(new HeapPast.Reading(time, event.getLong("heapUsed"), 0));
        }
      }
      case HeapWire.CHECK -> {
        if (allocations != null) {
          // In a traced run the clock goes on, so the check has been seen as a collection too.
          collections.removeIf(seen -> seen.time() >= time - event.getDuration().toNanos());
        }
        ledger.limited(event.getLong("maxBytes"));
        ledger.checked(
            new HeapPast.Reading(time, event.getLong("keptBytes"), event.getLong("pauseNanos")));
      }
      case "jdk.ObjectAllocationOutsideTLAB" -> {
        if (allocations != null) {
          allocations.read(event, time);
        }
      }
      default -> {}
    }
  }

  /** Every event up to that time of the run has been read. */
  void passOn(long upTo) {
    collections.forEach(ledger::collected);
    collections.clear();
    if (allocations != null) {
      allocations.passOn(upTo);
    }
  }
}
