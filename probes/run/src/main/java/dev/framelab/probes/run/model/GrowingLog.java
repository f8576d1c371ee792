package dev.framelab.probes.run.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A list that grows at its end. Entries are never overwritten, so a view needs no copy. */
final class GrowingLog<T> {
  private T[] entries;
  private int size;

  /** The array is empty, and only gives the entries' type. */
  GrowingLog(T[] none) {
    entries = Arrays.copyOf(none, 2);
  }

  void add(T entry) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    entries[size++] = entry;
  }

  void dropOldest(int oldest) {
    entries = Arrays.copyOfRange(entries, oldest, size + 2);
    size -= oldest;
  }

  T get(int index) {
    return entries[index];
  }

  int size() {
    return size;
  }

  /** The entries so far, which later changes leave alone. */
  List<T> view() {
    return Collections.unmodifiableList(Arrays.asList(entries).subList(0, size));
  }
}
