package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Turns a run into findings, errors first. */
final class Findings {
  private Findings() {}

  static List<Finding> of(Analysis analysis) {
    return Stream.of(
            ending(analysis.run()),
            AssetFindings.of(analysis.run()),
            budgets(analysis),
            CostFindings.of(analysis))
        .flatMap(findings -> findings)
        .sorted(Comparator.comparing(Finding::severity))
        .toList();
  }

  private static Stream<Finding> ending(Snapshot run) {
    Notice.Ended ended = run.ended();
    if (ended == null) {
      return Stream.of();
    }
    Rule rule =
        switch (ended.how()) {
          case FINISHED -> Rule.GAME_QUIT;
          case THREW, BAD_INPUT -> Rule.GAME_THREW;
          case HUNG -> Rule.GAME_HUNG;
          case CUT_OFF -> Rule.CAPTURE_CUT_OFF;
          case DIED, MISSING_TOOL -> Rule.ENGINE_DIED;
        };
    Finding.Place last =
        run.history().isEmpty()
            ? Finding.Place.NOWHERE
            : Finding.Place.ofFrame(run.history().get(run.history().size() - 1).number());
    if (rule != Rule.GAME_QUIT) {
      return Stream.of(rule.found(ended.message(), last, 1, ended.stack()));
    }
    Launch.Measurement asked = run.plan().measurement();
    if (asked == null || run.frames().size() == asked.frames()) {
      return Stream.of();
    }
    Finding quit =
        rule.found(
            "The game quit after %s of %s measured frames."
                .formatted(run.frames().size(), asked.frames()),
            last,
            1,
            "");
    return Stream.of(run.frames().isEmpty() ? quit.asError() : quit);
  }

  private static Stream<Finding> budgets(Analysis analysis) {
    return analysis.budgetChecks().stream()
        .filter(check -> !check.met())
        .map(
            check ->
                new Finding(
                    check.option(),
                    Finding.Severity.ERROR,
                    Finding.Place.NOWHERE,
                    1,
                    check.sentence(),
                    "This budget was set for the run.",
                    "Bring the figure down, or raise the budget.",
                    ""));
  }
}
