package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Origin;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A program with no hand-off: a frame is all that its thread does from one present to the next. */
final class OneThread implements Shape {
  private static final SpanKind FRAME =
      new SpanKind("frame", "frame", 0, "#6cb6f5", "From one frame to the next.", "");
  private static final SpanKind PRESENT = TwoThreads.present(0);

  /** Further waits of a frame are added to the last. */
  private static final int MAX_WAITS = 64;

  private final Origin origin;
  private final String name;
  private final SpanKind wait;
  private final Set<SpanKind> kinds = new LinkedHashSet<>(List.of(FRAME));
  private Part part = new Part(0);
  private long presenter;
  private long start;

  OneThread(Event.Strand presenter, Origin origin) {
    this.presenter = presenter.id();
    this.origin = origin;
    name = presenter.name().isEmpty() ? "main" : presenter.name();
    String meaning =
        origin == Origin.JAVA
            ? "For the engine's frame limiter, for input, or for another window."
            : "Marked with FRAMELAB_WAIT.";
    wait = new SpanKind("wait", "wait", 0, "", meaning, "");
    // The first frame includes the program's start, so it is no more typical than a paused one.
    part.flags = Layout.PAUSED;
  }

  @Override
  public Outline outline(Set<Capability> capabilities) {
    String busy =
        "The whole frame, less the waits and the present"
            + (origin == Origin.JAVA ? "." : " where those are marked.");
    Outline.Track track = new Outline.Track(name, Figures.cut(name, 8), busy);
    return new Outline(
        capabilities, "Timing", "", List.of(track), List.copyOf(kinds), List.of(), origin);
  }

  @Override
  public Optional<String> roleOf(Event.Strand thread) {
    return thread.id() == presenter ? Optional.of(name) : Optional.empty();
  }

  @Override
  public Part partOf(Event.Strand thread) {
    return part;
  }

  @Override
  public boolean worksForFrame(Event.Strand thread) {
    return false;
  }

  @Override
  public void synchronised(Event event) {
    if (event.type != RecordType.WAITED || event.thread.id() != presenter) {
      return;
    }
    kinds.add(wait);
    long from = Math.max(start, event.a);
    long nanos = event.nanos - from;
    // A wait around others replaces them.
    while (!part.spans.isEmpty() && part.spans.get(part.spans.size() - 1).start() >= from) {
      part.spans.remove(part.spans.size() - 1);
    }
    if (part.spans.size() == MAX_WAITS) {
      Span last = part.spans.remove(MAX_WAITS - 1);
      from = last.start();
      nanos += last.nanos();
    }
    part.span(wait, from, event.nanos, nanos);
  }

  @Override
  public void flag(int flags) {
    part.flags |= flags;
  }

  @Override
  public Optional<Shown> presented(Event frame, long number) {
    if (origin == Origin.JAVA) {
      presenter = frame.thread.id(); // A game may take over from a splash screen on another thread.
    }
    long end = Math.max(start, frame.nanos);
    if (frame.a < frame.nanos) {
      kinds.add(PRESENT);
      part.span(PRESENT, Math.max(start, frame.a), end);
    }
    long waits = part.spans.stream().mapToLong(Span::nanos).sum();
    long probes = Math.min(part.figures.probeNanos(), Math.max(0, end - start - waits));
    // A span that has the same times as one before it is taken to lie inside that one.
    part.spans.add(0, new Span(FRAME, start, end, end - start - probes));
    Shown shown = new Shown(number, start, end, null, part);
    part = new Part(number + 1);
    start = end;
    return Optional.of(shown);
  }

  @Override
  public Optional<Shown> rest() {
    return Optional.empty();
  }
}
