package dev.framelab.probes.recorder;

import java.util.concurrent.atomic.AtomicInteger;

/** How many loads the calling thread is inside. A model's load has those of its parts within it. */
final class LoadDepth {
  private final ThreadLocal<int[]> depth = ThreadLocal.withInitial(() -> new int[1]);

  /** It is nearly always 0, and then no thread needs to look up, or make, its own depth. */
  private final AtomicInteger onAllThreads = new AtomicInteger();

  void change(boolean starts) {
    depth.get()[0] += starts ? 1 : -1;
    onAllThreads.addAndGet(starts ? 1 : -1);
  }

  boolean isLoading() {
    return onAllThreads.get() > 0 && depth.get()[0] > 0;
  }

  boolean isLoadingPart() {
    return depth.get()[0] > 1;
  }
}
