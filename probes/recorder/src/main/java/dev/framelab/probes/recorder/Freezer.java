package dev.framelab.probes.recorder;

import dev.framelab.engine.loop.RunOptions;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.common.steering.Measurement;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Decides whether a frame that has just been presented is one to pause on. */
final class Freezer {
  private final AtomicReference<@Nullable FirstFault> fault = new AtomicReference<>();

  private record FirstFault(String id, long frame) {}

  /** Any thread: remembers a fault to pause on, unless an earlier one is still waiting. */
  void fault(String id, long frame) {
    fault.compareAndSet(null, new FirstFault(id, frame));
  }

  boolean hasFault() {
    return fault.get() != null;
  }

  /** Returns why to pause, or "". Warm-up frames are slow in any JVM, so their time is ignored. */
  String reason(FrameRecorder frames, Dials dials) {
    long frame = frames.framesDone();
    String faulty = takeFault(frame);
    if (!faulty.isEmpty() || !dials.freezeOverBudget() || frame < Measurement.DEFAULT_WARMUP) {
      return faulty;
    }
    long application = frames.busyNanos(true);
    long render = frames.busyNanos(false);
    return Math.max(application, render) <= RunOptions.FRAME_NANOS
        ? ""
        : "the %s thread was busy for %s ms"
            .formatted(
                application > render ? "application" : "render",
                Figures.decimal(Math.max(application, render) / 1e6, 1));
  }

  /** Returns and forgets the id of a fault in this frame or an earlier one, or else returns "". */
  String takeFault(long frame) {
    FirstFault first = fault.get();
    if (first == null || first.frame() > frame) {
      return "";
    }
    fault.set(null);
    return first.id();
  }
}
