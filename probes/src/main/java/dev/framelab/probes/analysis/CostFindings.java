package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.Conditions;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.markup.Figures;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Warnings about what frames cost. Each needs a pattern: one hitch or one load is none. */
final class CostFindings {
  private static final int FEWEST_FRAMES = 3;
  private static final int ALLOCATING_PERCENT = 1;
  private static final int OVER_BUDGET_PERCENT = 10;

  /** A budget that the user set judges p99, so it fails with more than 1% over. */
  private static final int OVER_OWN_BUDGET_PERCENT = 1;

  private CostFindings() {}

  static Stream<Finding> of(Analysis analysis) {
    return analysis.warmingUp()
        ? Stream.of()
        : Stream.of(allocation(analysis), bound(analysis, true), bound(analysis, false))
            .flatMap(Optional::stream);
  }

  private static Optional<Finding> allocation(Analysis analysis) {
    List<FrameRecord> frames = analysis.frames();
    List<FrameRecord> allocating =
        frames.stream()
            .filter(frame -> frame.applicationBytes() > 0 || frame.renderBytes() > 0)
            .toList();
    return analysis
        .allocation()
        .filter(unused -> isPattern(allocating, frames, ALLOCATING_PERCENT))
        .map(
            bytes ->
                found(
                    Rule.FRAME_ALLOCATION,
                    "A frame allocates %s B on the application thread and %s B on the render thread, on average."
                        .formatted(
                            Figures.average(bytes.applicationPerFrame()),
                            Figures.average(bytes.renderPerFrame())),
                    allocating,
                    frames));
  }

  private static Optional<Finding> bound(Analysis analysis, boolean application) {
    Double own = analysis.budgets().frameMs();
    double budget = analysis.budgetMs();
    List<FrameRecord> frames = analysis.timedFrames();
    List<FrameRecord> over =
        frames.stream()
            .filter(
                frame ->
                    frame.busyNanos(application)
                        > Math.max(budget * 1e6, (double) frame.busyNanos(!application)))
            .toList();
    if (!isPattern(over, frames, own == null ? OVER_BUDGET_PERCENT : OVER_OWN_BUDGET_PERCENT)) {
      return Optional.empty();
    }
    Conditions conditions = over.get(0).extras().conditions();
    int added = application ? conditions.applicationWorkMs() : conditions.renderWorkMs();
    String message =
        "The %s thread is the busier, and over the budget of %s ms: %s ms on average in those frames%s."
            .formatted(
                application ? "application" : "render",
                own == null ? Figures.decimal(budget, 1) : Figures.plain(budget),
                Figures.decimal(
                    over.stream()
                            .mapToLong(frame -> frame.busyNanos(application))
                            .average()
                            .orElse(0)
                        / 1e6,
                    budget < 1 ? 3 : 1),
                added == 0 ? "" : ", of which " + added + " were added");
    return Optional.of(
        found(application ? Rule.APPLICATION_BOUND : Rule.RENDER_BOUND, message, over, frames));
  }

  private static boolean isPattern(List<FrameRecord> some, List<FrameRecord> all, int percent) {
    return some.size() >= FEWEST_FRAMES && some.size() * 100L > (long) all.size() * percent;
  }

  private static Finding found(
      Rule rule, String what, List<FrameRecord> some, List<FrameRecord> all) {
    long first = some.get(0).number();
    return rule.found(
        "%s First in frame %s; %s of %s in all."
            .formatted(what, first, Figures.count(some.size()), Figures.count(all.size(), "frame")),
        Finding.Place.ofFrame(first),
        some.size(),
        "");
  }
}
