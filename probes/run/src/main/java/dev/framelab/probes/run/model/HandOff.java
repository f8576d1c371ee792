package dev.framelab.probes.run.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;

/**
 * The threads and spans of a program that fills a frame on one thread and draws it on another, as
 * the course's engine does. A run that has {@link Capability#SWAP} has these.
 */
public final class HandOff {
  public static final int APPLICATION = 0;
  public static final int RENDER = 1;

  /** The ids of the phases that have a frame structure in hand. */
  public static final String SUBMIT = "submit";

  public static final String DRAW = "draw";
  public static final String RELEASE = "release";

  /** The id of the phase that shows a frame. */
  public static final String PRESENT = "present";

  /** The id of the phase in which the render thread loads assets for the others. */
  public static final String LOAD = "load";

  public static final List<SpanKind> PHASES =
      List.of(
          work("update", APPLICATION, "#6cb6f5", "Input and simulation steps."),
          new SpanKind("applicationWait", "wait", APPLICATION, "", "For an empty frame.", ""),
          work(SUBMIT, APPLICATION, "#4fd0b0", "The game fills a frame."),
          new SpanKind("renderWait", "wait", RENDER, "", "For a filled frame.", ""),
          work(
              "swap",
              RENDER,
              "#f08cb8",
              "Exchanging the two frame structures, and waking the other thread."),
          work(
              DRAW,
              RENDER,
              "#f5a353",
              "Issuing the clear and the draws; the driver may finish them later."),
          new SpanKind(
              PRESENT,
              PRESENT,
              RENDER,
              "#f2d264",
              "A read-back here, which waits until the drawing is finished.",
              "read-back"),
          new SpanKind(
              "pace", "60 Hz wait", RENDER, "", "Where vsync would wait. It is not work.", ""),
          work(RELEASE, RENDER, "#b79cf2", "Giving up the frame's references."),
          new SpanKind(
              LOAD,
              "loads",
              RENDER,
              "#a5cf62",
              "Loading and deleting assets for other threads.",
              ""));

  private HandOff() {}

  /** The outline of FrameLab's own engine, whose assets all have reference counts. */
  public static Outline outline(List<String> keys) {
    return new Outline(
        EnumSet.complementOf(EnumSet.of(Capability.OBJECTS)),
        "Swap timing",
        "The application thread fills one frame while the render thread draws the other.",
        List.of(
            new Outline.Track("application", "app", "Update + submit."),
            new Outline.Track("render", "render", "Swap + draw + present + release + loads.")),
        PHASES,
        keys,
        Origin.ENGINE);
  }

  /**
   * Makes a frame of each of the {@link #PHASES}' first start, which is -1 if it did not occur, and
   * its total time. A wait may have been interrupted, so it reaches to the thread's next phase, and
   * the loads lie inside it.
   */
  public static FrameRecord frame(
      long number,
      long frameNanos,
      IntToLongFunction start,
      IntToLongFunction total,
      long[] counters,
      Conditions conditions,
      boolean stepped) {
    return frame(number, frameNanos, start, total, phase -> 0, counters, conditions, stepped);
  }

  /** The same, where the probes took time inside a phase, which its total leaves out. */
  public static FrameRecord frame(
      long number,
      long frameNanos,
      IntToLongFunction start,
      IntToLongFunction total,
      IntToLongFunction probes,
      long[] counters,
      Conditions conditions,
      boolean stepped) {
    List<Span> recorded = new ArrayList<>();
    for (int phase = 0; phase < PHASES.size(); phase++) {
      long from = start.applyAsLong(phase);
      if (from >= 0) {
        long nanos = total.applyAsLong(phase);
        recorded.add(
            new Span(PHASES.get(phase), from, from + nanos + probes.applyAsLong(phase), nanos));
      }
    }
    recorded.sort(Comparator.comparingLong(Span::start));
    List<Span> spans = new ArrayList<>();
    long swapped = 0;
    long shown = 0;
    for (Span span : recorded) {
      long next = nextStart(span, recorded.subList(spans.size() + 1, recorded.size()));
      long end = span.kind().waits() ? next : Math.min(next, span.end());
      spans.add(new Span(span.kind(), span.start(), end, span.nanos()));
      switch (span.kind().id()) {
        case "swap" -> swapped = span.start();
        case PRESENT, "pace" -> shown = end;
        case RELEASE -> shown = span.start();
        default -> {}
      }
    }
    return new FrameRecord(
        number, swapped, shown, frameNanos, new Spans(spans), counters, conditions, stepped);
  }

  /** A phase of that frame, by its id. */
  public static Optional<Span> find(FrameRecord frame, String phase) {
    return frame.spans().all().stream().filter(span -> span.kind().id().equals(phase)).findFirst();
  }

  /** When the span's thread began its next phase, or else the span's own end. */
  private static long nextStart(Span span, List<Span> later) {
    for (Span other : later) {
      boolean inside = span.kind().waits() && other.kind().id().equals(LOAD);
      if (other.kind().thread() == span.kind().thread() && !inside) {
        return other.start();
      }
    }
    return span.end();
  }

  private static SpanKind work(String id, int thread, String colour, String meaning) {
    return new SpanKind(id, id, thread, colour, meaning, "");
  }
}
