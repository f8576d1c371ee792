package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Spans;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/**
 * The two totals of a {@link TimeAccount} that are asked of every slow frame.
 *
 * @param own the nanoseconds that were certainly the program's own doing
 * @param lost those that other programs took
 */
record Shares(long own, long lost) {
  /** By then every sample and every reading of the machine that concerns a frame has arrived. */
  private static final long SETTLED_NANOS = 1_000_000_000;

  /**
   * The window analyses a live run afresh ten times a second, and all of its frames may be slow. So
   * a settled frame's totals are remembered, for as long as the frame itself is kept.
   */
  private static final Map<Spans, List<Shares>> SETTLED =
      Collections.synchronizedMap(new WeakHashMap<>());

  static Shares of(Run run, FrameRecord frame, int thread) {
    if (run.plan().measurement() != null || run.samples().to() < frame.shownAt() + SETTLED_NANOS) {
      return afresh(run, frame, thread);
    }
    List<Shares> known = SETTLED.get(frame.spans());
    if (known == null) {
      known =
          IntStream.range(0, run.outline().frameThreads())
              .mapToObj(each -> afresh(run, frame, each))
              .toList();
      SETTLED.put(frame.spans(), known);
    }
    return thread < known.size() ? known.get(thread) : afresh(run, frame, thread);
  }

  private static Shares afresh(Run run, FrameRecord frame, int thread) {
    TimeAccount account = new TimeAccount(run, frame, thread);
    return new Shares(account.own(), account.lost);
  }
}
