package dev.framelab.probes.memory.layout;

/**
 * The cache lines that a run of bytes touches, counted from 0, if its object starts on a line.
 * Neither the stack nor {@code new} promises that, so an object may touch one line more.
 */
public record CacheLines(long first, long last) {
  public static final int BYTES = 64;

  public static CacheLines of(long offset, long bytes) {
    return new CacheLines(offset / BYTES, (offset + Math.max(1, bytes) - 1) / BYTES);
  }

  public long count() {
    return last - first + 1;
  }

  public String label() {
    return first == last ? Long.toString(first) : first + "-" + last;
  }
}
