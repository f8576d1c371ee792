package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.FrameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The warning about garbage that is made frame after frame. */
final class AllocationFindings {
  private static final int ALLOCATING_PERCENT = 1;

  private AllocationFindings() {}

  static Optional<Finding> of(Analysis analysis) {
    List<FrameRecord> frames = analysis.frames();
    int threads = analysis.outline().frameThreads();
    List<FrameRecord> allocating =
        frames.stream().filter(frame -> CostFindings.most(threads, frame::allocated) > 0).toList();
    Optional<Allocation> allocation = analysis.allocation();
    if (allocation.isEmpty() || !CostFindings.isPattern(allocating, frames, ALLOCATING_PERCENT)) {
      return Optional.empty();
    }
    List<String> shares = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      String bytes = Figures.average(allocation.get().byThread().get(thread));
      shares.add(bytes + " B on the " + CostFindings.name(analysis, thread) + " thread");
    }
    String message = "A frame allocates " + Figures.list(shares) + ", on average.";
    return Optional.of(CostFindings.found(Rule.FRAME_ALLOCATION, message, allocating, frames));
  }
}
