package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.CodeLine;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table of methods. A state such as a sleep has a row of its own, so that the self
 * times add up to the threads' times.
 *
 * @param self the time in which it was the innermost call
 * @param total with all that it called. A method that calls itself is counted once
 * @param line the one that has most of the total
 */
public record MethodTime(Work work, Cost self, Cost total, @Nullable CodeLine line) {
  private static final class Sums {
    Cost self = Cost.NONE;
    Cost total = Cost.NONE;
    final LineTimes lines = new LineTimes();

    void add(Cost cost, boolean innermost, @Nullable CodeLine line) {
      self = innermost ? self.plus(cost) : self;
      total = total.plus(cost);
      lines.add(line, cost.ms());
    }
  }

  /** The largest self time first, and then the largest total. */
  static List<MethodTime> of(List<Trail> trails) {
    Map<Work, Sums> rows = new LinkedHashMap<>();
    Set<Work> counted = new HashSet<>();
    for (Trail trail : trails) {
      boolean innermost = trail.state() == null && !trail.stack().isEmpty();
      if (!innermost) {
        rows.computeIfAbsent(trail.blamed(), unused -> new Sums())
            .add(trail.cost(), true, trail.blamedLine());
      }
      counted.clear();
      for (int i = trail.stack().size() - 1; i >= 0; i--) {
        CodeLine line = trail.stack().get(i);
        Work method = new Work(Call.of(line), null);
        if (counted.add(method)) {
          rows.computeIfAbsent(method, unused -> new Sums()).add(trail.cost(), innermost, line);
        }
        innermost = false;
      }
    }
    return rows.entrySet().stream()
        .map(row -> of(row.getKey(), row.getValue()))
        .sorted(
            Comparator.<MethodTime>comparingDouble(row -> -row.self().ms())
                .thenComparingDouble(row -> -row.total().ms()))
        .toList();
  }

  private static MethodTime of(Work work, Sums sums) {
    return new MethodTime(work, sums.self, sums.total, sums.lines.hottest());
  }
}
