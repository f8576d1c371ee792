package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.CodeLine;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Work that took a different time in two sets of frames, by more than sampling's luck explains.
 *
 * @param line the one at which the time changed most
 */
public record Change(Work work, Cost before, Cost after, @Nullable CodeLine line) {
  static final Comparator<Change> LARGEST_FIRST =
      Comparator.comparingDouble(change -> -Math.abs(change.ms()));

  /** After less before. */
  public double ms() {
    return after.ms() - before.ms();
  }

  /** The work's label. A phase stands for what is left of it once its methods are named. */
  public String label() {
    return work.label() + (work.kind() == Call.Kind.PHASE ? ": spread over several methods" : "");
  }
}
