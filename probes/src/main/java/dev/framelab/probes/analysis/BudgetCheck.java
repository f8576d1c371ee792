package dev.framelab.probes.analysis;

import dev.framelab.probes.layout.Size;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.markup.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One limit that the user set, against what was measured.
 *
 * @param option its flag, without the dashes
 * @param measured null if it could not be measured, which does not meet the limit
 */
public record BudgetCheck(String option, String what, double limit, @Nullable Double measured) {
  static List<BudgetCheck> of(Budgets budgets, Analysis analysis) {
    List<BudgetCheck> checks = new ArrayList<>();
    if (budgets.frameMs() != null) {
      OptionalDouble p99 = analysis.timing().busierP99();
      checks.add(
          new BudgetCheck(
              "max-frame-ms",
              "p99 of the busier thread's busy time, in ms",
              budgets.frameMs(),
              p99.isPresent() ? p99.getAsDouble() : null));
    }
    if (budgets.pairs() != null) {
      Double most =
          analysis.frames().isEmpty()
              ? null
              : Double.valueOf((double) analysis.pairs().peakSubmitted());
      checks.add(
          new BudgetCheck(
              "max-pairs",
              "The most pairs submitted to a frame, drops included",
              budgets.pairs(),
              most));
    }
    if (budgets.frameBytes() != null) {
      Size frames = analysis.size(SizedType.FRAMES).java();
      Double bytes = frames == null ? null : Double.valueOf((double) frames.bytes());
      checks.add(
          new BudgetCheck(
              "max-frame-bytes",
              "The size of both Java frame structures, in bytes",
              budgets.frameBytes(),
              bytes));
    }
    return checks;
  }

  public boolean met() {
    return measured != null && measured <= limit;
  }

  public String measuredText() {
    return measured == null ? "unavailable" : Figures.plain(measured);
  }

  String sentence() {
    return "%s, is %s; --%s allows %s."
        .formatted(what, measuredText(), option, Figures.plain(limit));
  }
}
