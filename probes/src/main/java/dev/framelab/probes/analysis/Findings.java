package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that turn a run into findings. */
final class Findings {
  private static final Map<String, String> REMEDIES =
      Map.of(
          "over-capacity", "Submit fewer pairs, or raise Settings.withCapacity.",
          "over-release",
              "Release once for each load and each retain. A Holder cannot release twice.",
          "use-after-free", "Keep a reference for as long as the game uses the asset.",
          "count-overflow",
              "Release what you retain, and spread very many pairs over more assets.");

  private Findings() {}

  static List<Finding> of(Analysis analysis) {
    return Stream.of(
            ending(analysis.run()), faults(analysis.run()), leaks(analysis), budgets(analysis))
        .flatMap(findings -> findings)
        .toList();
  }

  private static Stream<Finding> ending(Snapshot run) {
    Notice.Ended ended = run.ended();
    if (ended == null) {
      return Stream.of();
    }
    String id =
        switch (ended.how()) {
          case FINISHED -> null;
          case THREW, BAD_INPUT -> "game-threw";
          case HUNG -> "game-hung";
          case DIED, MISSING_TOOL -> "engine-died";
        };
    if (id != null) {
      return Stream.of(Finding.of(id, Finding.Severity.ERROR, ended.message(), "", ended.stack()));
    }
    Launch.Measurement asked = run.plan().measurement();
    if (asked == null || run.frames().size() == asked.frames()) {
      return Stream.of();
    }
    return Stream.of(
        Finding.of(
            "game-quit",
            run.frames().isEmpty() ? Finding.Severity.ERROR : Finding.Severity.WARNING,
            "The game quit after %s of %s measured frames."
                .formatted(run.frames().size(), asked.frames()),
            "Lower --frames or --warmup.",
            ""));
  }

  private static Stream<Finding> faults(Snapshot run) {
    return run.faults().stream()
        .map(
            f ->
                new Finding(
                    f.id(),
                    Finding.Severity.ERROR,
                    f.asset(),
                    f.frame(),
                    f.site(),
                    f.count(),
                    f.message(),
                    REMEDIES.getOrDefault(f.id(), ""),
                    ""));
  }

  /** Only after a whole clean-up: one that was cut short says nothing about the game's counting. */
  private static Stream<Finding> leaks(Analysis analysis) {
    Notice.Ended ended = analysis.run().ended();
    if (ended == null || !ended.cleanedUp()) {
      return Stream.of();
    }
    record Load(String kind, String name, String site) {}
    Map<Load, IntSummaryStatistics> leaks =
        analysis.run().assets().stream()
            .filter(history -> history.survivingReferences() > 0)
            .collect(
                Collectors.groupingBy(
                    h -> new Load(h.asset().kind(), h.asset().name(), h.asset().site()),
                    LinkedHashMap::new,
                    Collectors.summarizingInt(AssetHistory::survivingReferences)));
    return leaks.entrySet().stream()
        .map(
            leak -> {
              Load load = leak.getKey();
              long assets = leak.getValue().getCount();
              String message =
                  "After clean-up the game still held %s to %s '%s', loaded%s at %s."
                      .formatted(
                          Figures.count(leak.getValue().getSum(), "reference"),
                          load.kind(),
                          load.name(),
                          assets == 1 ? "" : " " + Figures.count(assets, "time"),
                          load.site().isEmpty() ? "an unknown line" : load.site());
              String remedy = "Release it in cleanUp, once for the load and once for each retain.";
              return new Finding(
                  "leak",
                  Finding.Severity.ERROR,
                  load.name(),
                  null,
                  load.site(),
                  assets,
                  message,
                  remedy,
                  "");
            });
  }

  private static Stream<Finding> budgets(Analysis analysis) {
    return analysis.budgetChecks().stream()
        .filter(check -> !check.met())
        .map(check -> Finding.of(check.option(), Finding.Severity.ERROR, check.sentence(), "", ""));
  }
}
