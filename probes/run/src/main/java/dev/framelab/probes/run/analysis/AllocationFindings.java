package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.FrameRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The warning about garbage that is made frame after frame. */
final class AllocationFindings {
  private static final int ALLOCATING_PERCENT = 1;
  private static final int LINES_NAMED = 3;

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
    Finding found = CostFindings.found(Rule.FRAME_ALLOCATION, message, allocating, frames);
    return Optional.of(withSites(found, AllocationSites.of(analysis)));
  }

  /** Names the lines that allocate most, or says why it cannot. */
  private static Finding withSites(Finding found, AllocationSites traced) {
    if (traced.sites() == null) {
      return found.withRemedy(found.remedy() + " " + traced.note());
    }
    Map<String, Double> byLine = new LinkedHashMap<>();
    for (AllocationSites.Site site : traced.sites()) {
      if (site.line() != null) {
        byLine.merge(site.line().site(), site.bytesPerFrame(), Double::sum);
      }
    }
    List<Map.Entry<String, Double>> top =
        byLine.entrySet().stream()
            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
            .limit(LINES_NAMED)
            .toList();
    if (top.isEmpty()) {
      return found;
    }
    List<String> named =
        top.stream()
            .map(line -> Figures.average(line.getValue()) + " B at " + line.getKey())
            .toList();
    return Rule.FRAME_ALLOCATION.found(
        found.message() + " The lines with the most, on average: " + Figures.list(named) + ".",
        new Finding.Place(null, -1, found.frame(), top.get(0).getKey()),
        found.count(),
        "");
  }
}
