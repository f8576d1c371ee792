package dev.framelab.probes.capture;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The newest stills, within a bound. The capture's lock guards it. */
final class Stills {
  private static final long MAX_BYTES = 48L << 20;

  private final Deque<Still> stills = new ArrayDeque<>();
  private long bytes;

  void add(Still still, long firstFrameKept) {
    if (stills.isEmpty() || stills.getLast().deflated() != still.deflated()) {
      bytes += still.deflated().length;
    }
    stills.add(still);
    while (stills.size() > 1
        && (bytes > MAX_BYTES
            || stills.size() > RunPlan.LIVE_FRAMES
            || stills.getFirst().frame() < firstFrameKept)) {
      byte[] dropped = stills.removeFirst().deflated();
      if (dropped != stills.getFirst().deflated()) {
        bytes -= dropped.length;
      }
    }
  }

  List<Still> copy() {
    return List.copyOf(stills);
  }
}
