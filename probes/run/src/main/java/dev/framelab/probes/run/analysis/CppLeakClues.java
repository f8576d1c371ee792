package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.CallLine;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Where the calls on leaked assets differ from those on their destroyed siblings. In C++ a frame's
 * retains and releases are calls too, and by their numbers they would bury the one that matters.
 *
 * @param extra the lines that retained only leaked assets
 * @param missing the lines that released only destroyed ones; none if a retain explains the leak
 */
record CppLeakClues(List<CallLine> extra, List<CallLine> missing) {
  static final CppLeakClues NONE = new CppLeakClues(List.of(), List.of());

  /** Takes the calls on the leaked assets, and those on so many destroyed ones. */
  static CppLeakClues of(List<CallLine> leaked, List<CallLine> destroyed, long siblings) {
    List<CallLine> extra = onlyIn(leaked, destroyed, CallLine::retains);
    // A line that released the same asset again and again is a frame's, and not its owner's.
    List<CallLine> missing =
        onlyIn(destroyed, leaked, CallLine::releases).stream()
            .filter(line -> extra.isEmpty() && line.releases() <= siblings)
            .toList();
    return new CppLeakClues(extra, missing);
  }

  boolean isEmpty() {
    return extra.isEmpty() && missing.isEmpty();
  }

  private static List<CallLine> onlyIn(
      List<CallLine> these, List<CallLine> others, ToLongFunction<CallLine> figure) {
    List<String> shared =
        others.stream().filter(line -> figure.applyAsLong(line) > 0).map(CallLine::site).toList();
    return these.stream()
        .filter(line -> figure.applyAsLong(line) > 0 && !line.site().isEmpty())
        .filter(line -> !shared.contains(line.site()))
        .toList();
  }
}
