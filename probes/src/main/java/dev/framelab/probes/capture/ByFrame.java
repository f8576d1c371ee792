package dev.framelab.probes.capture;

import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.ToLongFunction;

/** Searches lists that are in the order of their frames, with at most one entry for each. */
public final class ByFrame {
  private ByFrame() {}

  /** How many entries belong to that frame or an earlier one. */
  public static <T> int countUpTo(List<T> entries, ToLongFunction<T> frameOf, long frame) {
    if (!entries.isEmpty() && frameOf.applyAsLong(entries.get(entries.size() - 1)) <= frame) {
      return entries.size(); // The usual question, asked of every asset.
    }
    List<Long> frames = new LongView<>(entries, frameOf);
    int found = Collections.binarySearch(frames, frame);
    return found >= 0 ? found + 1 : -found - 1;
  }

  static <T> Optional<T> newestUpTo(List<T> entries, ToLongFunction<T> frameOf, long frame) {
    int count = countUpTo(entries, frameOf, frame);
    return count == 0 ? Optional.empty() : Optional.of(entries.get(count - 1));
  }

  private static final class LongView<T> extends AbstractList<Long> implements RandomAccess {
    private final List<T> entries;
    private final ToLongFunction<T> frameOf;

    LongView(List<T> entries, ToLongFunction<T> frameOf) {
      this.entries = entries;
      this.frameOf = frameOf;
    }

    @Override
    public Long get(int index) {
      return frameOf.applyAsLong(entries.get(index));
    }

    @Override
    public int size() {
      return entries.size();
    }
  }
}
