package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.CodeLine;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up time by line, to find the line that has the most. */
final class LineTimes {
  private final Map<CodeLine, Double> ms = new LinkedHashMap<>();

  void add(@Nullable CodeLine line, double more) {
    if (line != null) {
      ms.merge(line, more, Double::sum);
    }
  }

  @Nullable CodeLine hottest() {
    return ms.isEmpty()
        ? null
        : Collections.max(ms.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
