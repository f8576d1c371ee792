package dev.framelab.workbench.cli;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.run.analysis.Budgets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code report} and {@code record} hold a run against. */
final class BudgetOptions {
  @Option(
      names = "--max-frame-ms",
      paramLabel = "MS",
      description = "Fail if p99 of the busier thread's busy time is above this.")
  private @Nullable Double maxFrameMs;

  @Option(
      names = "--max-hitch-ms",
      paramLabel = "MS",
      description = "Fail if any one measured frame was busy for longer.")
  private @Nullable Double maxHitchMs;

  @Option(
      names = "--max-pairs",
      paramLabel = "N",
      description = "Fail if a frame was given more pairs, drops included.")
  private @Nullable Long maxPairs;

  @Option(
      names = "--max-frame-bytes",
      paramLabel = "N",
      description = "Fail if the two frame structures are larger.")
  private @Nullable Long maxFrameBytes;

  Budgets budgets() {
    requireTime("--max-frame-ms", maxFrameMs);
    requireTime("--max-hitch-ms", maxHitchMs);
    requireNotNegative("--max-pairs", maxPairs);
    requireNotNegative("--max-frame-bytes", maxFrameBytes);
    return new Budgets(maxFrameMs, maxHitchMs, maxPairs, maxFrameBytes);
  }

  /** A capture's own budgets, with each one that was given again replaced. */
  Budgets budgetsOver(Budgets saved) {
    Budgets given = budgets();
    return new Budgets(
        given.frameMs() != null ? given.frameMs() : saved.frameMs(),
        given.hitchMs() != null ? given.hitchMs() : saved.hitchMs(),
        given.pairs() != null ? given.pairs() : saved.pairs(),
        given.frameBytes() != null ? given.frameBytes() : saved.frameBytes());
  }

  private static void requireTime(String option, @Nullable Double ms) {
    if (ms != null && !(ms >= 0 && Double.isFinite(ms))) {
      throw new BadInputException(option + " must be a time of 0 or more, but is " + ms + ".");
    }
  }

  private static void requireNotNegative(String option, @Nullable Long value) {
    if (value != null && value < 0) {
      throw new BadInputException(option + " must be 0 or more, but is " + value + ".");
    }
  }
}
