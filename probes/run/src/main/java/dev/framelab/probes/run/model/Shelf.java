package dev.framelab.probes.run.model;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Large entries, each true from its frame until the next entry's. The oldest go when they pass a
 * bound. Its owner's lock guards it.
 */
final class Shelf<T> {
  private final Deque<T> entries = new ArrayDeque<>();
  private final ToLongFunction<T> frameOf;
  private final Function<T, Object> arrayOf;
  private final long maxLength;
  private final int maxEntries;
  private long length;

  /** The length is that of all the entries' arrays. Neighbours that share one count it once. */
  Shelf(ToLongFunction<T> frameOf, Function<T, Object> arrayOf, long maxLength, int maxEntries) {
    this.frameOf = frameOf;
    this.arrayOf = arrayOf;
    this.maxLength = maxLength;
    this.maxEntries = maxEntries;
  }

  void add(T entry) {
    length += lengthBeside(entry, entries.peekLast());
    entries.add(entry);
    while (entries.size() > 1 && (length > maxLength || entries.size() > maxEntries)) {
      length -= lengthBeside(entries.removeFirst(), entries.peekFirst());
    }
  }

  /** Drops the entries that were replaced by that frame. */
  void dropBefore(long frame) {
    while (entries.size() > 1
        && frameOf.applyAsLong(entries.stream().skip(1).findFirst().orElseThrow()) <= frame) {
      length -= lengthBeside(entries.removeFirst(), entries.peekFirst());
    }
  }

  Optional<T> newest() {
    return Optional.ofNullable(entries.peekLast());
  }

  List<T> copy() {
    return List.copyOf(entries);
  }

  private long lengthBeside(T entry, @Nullable T neighbour) {
    Object array = arrayOf.apply(entry);
    return neighbour != null && array.equals(arrayOf.apply(neighbour)) ? 0 : Array.getLength(array);
  }
}
