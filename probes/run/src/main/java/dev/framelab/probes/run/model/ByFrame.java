package dev.framelab.probes.run.model;

import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** Searches lists that are in the order of their frames. */
public final class ByFrame {
  private ByFrame() {}

  /** How many entries belong to that frame or an earlier one. */
  public static <T> int countUpTo(List<T> entries, ToLongFunction<T> frameOf, long frame) {
    if (!entries.isEmpty() && frameOf.applyAsLong(entries.get(entries.size() - 1)) <= frame) {
      return entries.size(); // The usual question, asked of every asset.
    }
    int low = 0;
    for (int high = entries.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (frameOf.applyAsLong(entries.get(middle)) <= frame) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  static <T> Optional<T> newestUpTo(List<T> entries, ToLongFunction<T> frameOf, long frame) {
    int count = countUpTo(entries, frameOf, frame);
    return count == 0 ? Optional.empty() : Optional.of(entries.get(count - 1));
  }
}
