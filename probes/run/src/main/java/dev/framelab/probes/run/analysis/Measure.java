package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.SpanKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A time that is kept for each frame: the frame's own, a thread's busy time, a span's, or a
 * counter's.
 *
 * @param id its name in JSON and CSV, which add "Ms"; no two of a run are the same
 * @param colour a CSS colour; empty for the frame and for waits
 * @param thread whose busy time or span it is, or -1
 * @param span null unless it is a span's
 */
public record Measure(
    String id, String label, String colour, String meaning, int thread, @Nullable SpanKind span) {
  public static final Measure FRAME =
      of("frame", "Frame", "", "From one picture being shown to the next.");
  public static final Measure GPU =
      of(
          "gpu",
          "GPU",
          "#d65fd6",
          "From the GPU's start on the frame to its end of the last draw, by a timer query. A software renderer has none.");
  public static final Measure COLLECTION =
      of(
          "gcPause",
          "GC pause",
          "#d9534f",
          "Garbage collection stopped the game. The JVM states whole milliseconds.");
  public static final Measure KEY_DELAY =
      of(
          "keyDelay",
          "Key to frame",
          "#2aa876",
          "From a key press to the showing of the first frame that was filled after the game read it.");

  private static Measure of(String id, String label, String colour, String meaning) {
    return new Measure(id, label, colour, meaning, -1, null);
  }

  /** The measures that a run can have, in the order in which they are shown. */
  static List<Measure> of(Outline run) {
    Set<String> taken = new HashSet<>(List.of(FRAME.id, GPU.id, COLLECTION.id, KEY_DELAY.id));
    List<Measure> all = new ArrayList<>(List.of(FRAME));
    for (int thread = 0; thread < run.threads().size(); thread++) {
      Outline.Track track = run.threads().get(thread);
      String id = Ids.unique(track.name() + "Busy", taken);
      all.add(
          new Measure(id, track.title() + " busy", Colours.of(thread), track.busy(), thread, null));
      for (SpanKind kind : run.spans()) {
        if (kind.thread() == thread) {
          String spanId = Ids.unique(kind.id() + (kind.id().equals(FRAME.id) ? "Span" : ""), taken);
          all.add(new Measure(spanId, kind.name(), kind.colour(), kind.meaning(), thread, kind));
        }
      }
    }
    all.addAll(run.has(Capability.GPU) ? List.of(GPU) : List.of());
    all.addAll(run.has(Capability.HEAP) ? List.of(COLLECTION) : List.of());
    all.addAll(run.has(Capability.INPUT) ? List.of(KEY_DELAY) : List.of());
    return all;
  }

  public boolean isBusyTime() {
    return thread >= 0 && span == null;
  }

  /** Its time in that frame, which is below 0 if it did not occur there. */
  public long nanos(FrameRecord frame) {
    if (thread >= 0) {
      return span == null ? frame.spans().busyNanos(thread) : frame.spans().nanos(span);
    }
    return switch (id) {
      case "gpu" -> frame.get(Counter.GPU_NANOS);
      case "gcPause" ->
          frame.get(Counter.COLLECTIONS) <= 0
              ? -1
              : frame.get(Counter.COLLECTION_MILLIS) * 1_000_000;
      case "keyDelay" -> frame.get(Counter.KEY_DELAY_NANOS);
      default -> frame.frameNanos();
    };
  }
}
