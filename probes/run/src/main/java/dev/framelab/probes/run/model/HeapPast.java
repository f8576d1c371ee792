package dev.framelab.probes.run.model;

/** What is known of the heap beyond each frame's own figures. */
public record HeapPast() {
  public static final HeapPast NONE = new HeapPast();
}
