package dev.framelab.probes.recorder;

import dev.framelab.probes.recorder.wire.HeapWire;
import jdk.jfr.Recording;

/** Asks the flight recorder for its events about the heap. */
final class HeapEvents {
  static final boolean TRACING = Boolean.getBoolean(HeapWire.TRACE_PROPERTY);

  private HeapEvents() {}

  static void enable(Recording recording) {
    recording.enable("jdk.GCHeapSummary");
    recording.enable(HeapWire.Check.class);
    if (TRACING) {
      // The host has turned the threads' own buffers (TLABs) off, so this is every allocation.
      recording.enable("jdk.ObjectAllocationOutsideTLAB").withStackTrace();
    }
  }
}
