package dev.framelab.workbench.timeline;

import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.source.Source;
import java.util.List;

/**
 * A made-up run of 16 ms frames in which one update is long. As the threads overlap, that frame's
 * own time is shorter than its update, and the frame before is held up too.
 */
public record HitchRun(Recording recording) implements Source {
  public static HitchRun of(int frames, int hitch, int busyMs) {
    Recording run = new Recording(new RunPlan("hitch", true, null), HandOff.outline(List.of()));
    long shown = 32;
    for (int number = 0; number < frames; number++) {
      long before = shown;
      long frameMs = number == hitch ? 26 : number == hitch - 1 ? 30 : 16;
      long updateMs = number == hitch ? busyMs : 2;
      shown += frameMs;
      // The phases are the update, the swap and the present.
      long[] starts = {
        number == hitch ? shown - 2 - updateMs : before - 4,
        -1,
        -1,
        -1,
        shown - 2,
        -1,
        shown - 1,
        -1,
        -1,
        -1
      };
      long[] lengths = {updateMs, 0, 0, 0, 0, 0, 1, 0, 0, 0};
      run.shown(
          HandOff.frame(
              number,
              frameMs * 1_000_000,
              phase -> starts[phase] * 1_000_000,
              phase -> lengths[phase] * 1_000_000,
              FrameRecord.counters(
                  counter ->
                      switch (counter) {
                        case GPU_NANOS, KEY_DELAY_NANOS -> -1;
                        default -> 0;
                      },
                  0,
                  0),
              Conditions.NORMAL,
              false));
    }
    run.ended(new Ended(Ended.Ending.FINISHED, "", "", true, 0));
    return new HitchRun(run);
  }

  @Override
  public void close() {}
}
