package dev.framelab.probes.run.model;

/**
 * Something that a thread does for a stretch of time: an engine's phase, a user's zone or a wait.
 *
 * @param id its name for programs
 * @param thread its place among the outline's threads
 * @param colour such as "#2f81d9"; empty for a wait, which is drawn hollow
 * @param note a word to put after its name where there is room, or empty
 */
public record SpanKind(
    String id, String name, int thread, String colour, String meaning, String note) {
  public SpanKind {
    if (thread < 0 || !colour.matches("(#\\p{XDigit}{6})?")) {
      throw new IllegalArgumentException("A span has no thread, or no proper colour.");
    }
  }

  /** Whether it is a wait, and so not part of its thread's busy time. */
  public boolean waits() {
    return colour.isEmpty();
  }
}
