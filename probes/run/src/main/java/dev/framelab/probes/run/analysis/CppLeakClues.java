package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.CallLine;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Where the calls on leaked assets differ from those on their destroyed siblings. In C++ a frame's
 * retains and releases are calls too, and by their numbers they would bury the one that matters.
 *
 * @param extra the lines that retained only leaked assets
 * @param missing the lines that released only destroyed ones
 */
record CppLeakClues(List<CallLine> extra, List<CallLine> missing) {
  static final CppLeakClues NONE = new CppLeakClues(List.of(), List.of());

  static CppLeakClues of(List<CallLine> leaked, List<CallLine> destroyed) {
    return new CppLeakClues(
        onlyIn(leaked, destroyed, CallLine::retains),
        onlyIn(destroyed, leaked, CallLine::releases));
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
