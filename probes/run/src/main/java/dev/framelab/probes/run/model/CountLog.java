package dev.framelab.probes.run.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** One asset's changes of count. Entries are never overwritten, so a view needs no copy. */
final class CountLog {
  private Count[] entries = new Count[2];
  private int size;

  void add(Count count) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    entries[size++] = count;
  }

  void dropOldest(int oldest) {
    entries = Arrays.copyOfRange(entries, oldest, size + 2);
    size -= oldest;
  }

  Count get(int index) {
    return entries[index];
  }

  int size() {
    return size;
  }

  /** The entries so far, which later changes leave alone. */
  List<Count> view() {
    return Collections.unmodifiableList(Arrays.asList(entries).subList(0, size));
  }
}
