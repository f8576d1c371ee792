package dev.framelab.workbench.session;

import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import java.util.List;

/** Frames by their numbers, both included. */
public record FrameRange(long first, long last) {
  /** Those of its frames that the run has kept. */
  public List<FrameRecord> in(Run run) {
    return run.history().subList(run.framesUpTo(first - 1), run.framesUpTo(last));
  }
}
