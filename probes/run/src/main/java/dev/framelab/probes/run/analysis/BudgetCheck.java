package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
      String what = "p99 of the busier thread's busy time, in ms";
      checks.add(of("max-frame-ms", what, budgets.frameMs(), analysis.timing().busierP99()));
    }
    if (budgets.pairs() != null) {
      String what = "The most pairs submitted to a frame, drops included";
      Optional<Long> pairs = analysis.pairs().map(PairStats::peakSubmitted);
      checks.add(of("max-pairs", what, budgets.pairs(), pairs));
    }
    if (budgets.frameBytes() != null) {
      String what = "The size of both Java frame structures, in bytes";
      Optional<Long> bytes = analysis.javaSize(SizedType.FRAMES).map(Size::bytes);
      checks.add(of("max-frame-bytes", what, budgets.frameBytes(), bytes));
    }
    return checks;
  }

  private static BudgetCheck of(
      String option, String what, Number limit, Optional<? extends Number> figure) {
    Double measured = figure.map(Number::doubleValue).orElse(null);
    return new BudgetCheck(option, what, limit.doubleValue(), measured);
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
