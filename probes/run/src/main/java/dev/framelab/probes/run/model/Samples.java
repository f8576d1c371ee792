package dev.framelab.probes.run.model;

import java.util.List;

/**
 * What the sampler has seen of a run. It lags a second or two behind a live one.
 *
 * @param stacks by their rising ends
 * @param machine by their rising ends
 * @param from samples before this time of the run were not taken, or are no longer kept
 * @param to samples after this time have not arrived
 */
public record Samples(List<StackSample> stacks, List<MachineLoad> machine, long from, long to) {
  public static final Samples NONE = new Samples(List.of(), List.of(), 0, 0);

  /** Whether the sampler was watching all through that stretch. */
  public boolean cover(long start, long end) {
    return start >= from && end <= to;
  }

  /** Those that ended after one time, and not after another. */
  public List<StackSample> between(long start, long end) {
    int first = ByFrame.countUpTo(stacks, StackSample::end, start);
    return stacks.subList(first, Math.max(first, ByFrame.countUpTo(stacks, StackSample::end, end)));
  }

  /** The most that other programs took in the readings that overlap a stretch, from 0 to 1. */
  public double takenByOthers(long start, long end) {
    int last = Math.min(machine.size() - 1, ByFrame.countUpTo(machine, MachineLoad::end, end));
    double most = 0;
    int first = Math.min(last, ByFrame.countUpTo(machine, MachineLoad::end, start));
    for (int i = Math.max(0, first); i <= last; i++) {
      most = Math.max(most, machine.get(i).takenByOthers());
    }
    return most;
  }
}
