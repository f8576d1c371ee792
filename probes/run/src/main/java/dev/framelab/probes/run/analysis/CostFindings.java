package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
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
    List<Finding> findings = new ArrayList<>();
    if (!analysis.warmingUp()) {
      allocation(analysis).ifPresent(findings::add);
      analysis.busyTimes().forEach(busy -> bound(analysis, busy.thread()).ifPresent(findings::add));
    }
    return findings.stream();
  }

  private static Optional<Finding> allocation(Analysis analysis) {
    List<FrameRecord> frames = analysis.frames();
    int threads = analysis.outline().threads().size();
    List<FrameRecord> allocating =
        frames.stream().filter(frame -> most(threads, frame::allocated) > 0).toList();
    Optional<Allocation> allocation = analysis.allocation();
    if (allocation.isEmpty() || !isPattern(allocating, frames, ALLOCATING_PERCENT)) {
      return Optional.empty();
    }
    List<String> shares = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      String bytes = Figures.average(allocation.get().byThread().get(thread));
      shares.add(bytes + " B on the " + name(analysis, thread) + " thread");
    }
    String message = "A frame allocates " + Figures.list(shares) + ", on average.";
    return Optional.of(found(Rule.FRAME_ALLOCATION, message, allocating, frames));
  }

  /** Blames a thread for the frames in which it was over the budget, and was the busiest. */
  private static Optional<Finding> bound(Analysis analysis, int thread) {
    double budget = analysis.budgetMs();
    int threads = analysis.outline().threads().size();
    List<FrameRecord> frames = analysis.timedFrames();
    List<FrameRecord> over =
        frames.stream().filter(frame -> isBusiest(frame, thread, threads, budget)).toList();
    boolean own = analysis.budgets().frameMs() != null;
    if (!isPattern(over, frames, own ? OVER_OWN_BUDGET_PERCENT : OVER_BUDGET_PERCENT)) {
      return Optional.empty();
    }
    boolean application = thread == HandOff.APPLICATION;
    Conditions conditions = over.get(0).conditions();
    int added = application ? conditions.applicationWorkMs() : conditions.renderWorkMs();
    double mean = over.stream().mapToLong(f -> f.spans().busyNanos(thread)).average().orElse(0);
    String message =
        "The %s thread is %sover the budget of %s: %s ms on average in those frames%s."
            .formatted(
                name(analysis, thread),
                threads > 1 ? "the busier, and " : "",
                analysis.budgetText(),
                Figures.decimal(mean / 1e6, budget < 1 ? 3 : 1),
                added == 0 ? "" : ", of which " + added + " were added");
    Rule waitedFor = application ? Rule.APPLICATION_BOUND : Rule.RENDER_BOUND;
    Rule rule = analysis.run().has(Capability.SWAP) ? waitedFor : Rule.THREAD_BOUND;
    return Optional.of(found(rule, message, over, frames));
  }

  private static boolean isBusiest(FrameRecord frame, int thread, int threads, double budgetMs) {
    long busy = frame.spans().busyNanos(thread);
    return busy > budgetMs * 1e6
        && busy > most(threads, other -> other == thread ? 0 : frame.spans().busyNanos(other));
  }

  private static String name(Analysis analysis, int thread) {
    return analysis.outline().threads().get(thread).name();
  }

  /** The highest of a figure over the threads. It is a loop, since it is asked of every frame. */
  private static long most(int threads, IntToLongFunction figure) {
    long most = 0;
    for (int thread = 0; thread < threads; thread++) {
      most = Math.max(most, figure.applyAsLong(thread));
    }
    return most;
  }

  private static boolean isPattern(List<FrameRecord> some, List<FrameRecord> all, int percent) {
    return some.size() >= FEWEST_FRAMES && some.size() * 100L > (long) all.size() * percent;
  }

  private static Finding found(
      Rule rule, String what, List<FrameRecord> some, List<FrameRecord> all) {
    long first = some.get(0).number();
    String share = Figures.count(some.size()) + " of " + Figures.count(all.size(), "frame");
    String message = "%s First in frame %s; %s in all.".formatted(what, first, share);
    return rule.found(message, Finding.Place.ofFrame(first), some.size(), "");
  }
}
