package dev.framelab.probes.run.model;

/** The changing side of {@link HeapPast}. Any thread may use it. */
public final class HeapLedger {
  HeapPast snapshot() {
    return HeapPast.NONE;
  }
}
