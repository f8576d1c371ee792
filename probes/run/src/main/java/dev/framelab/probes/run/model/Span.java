package dev.framelab.probes.run.model;

/**
 * One stretch of a thread's time, in nanoseconds from the start of the run.
 *
 * @param nanos the time that was measured. It differs from the length only where a source adds up
 *     the pieces of a span that was interrupted
 */
public record Span(SpanKind kind, long start, long end, long nanos) {
  public Span(SpanKind kind, long start, long end) {
    this(kind, start, end, end - start);
  }
}
