package dev.framelab.probes.recorder;

/** Asks the flight recorder for its events about the heap. */
final class HeapEvents {
  private HeapEvents() {}

  static void enable(jdk.jfr.Recording recording) {}
}
