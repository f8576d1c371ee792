package dev.framelab.benchmarks.cpp;

import org.jspecify.annotations.Nullable;

/** What {@code bursts.h} prints: how many events there were, and the nanoseconds of one. */
record Bursts(long events, double nanos) {
  static Bursts parse(@Nullable String line) {
    if (line == null || !line.matches("\\d+ [\\d.]+")) {
      throw new IllegalStateException("The program printed no result, but: " + line);
    }
    int space = line.indexOf(' ');
    return new Bursts(
        Long.parseLong(line.substring(0, space)), Double.parseDouble(line.substring(space + 1)));
  }
}
