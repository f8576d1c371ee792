package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Origin;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.SpanKind;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A program that fills a frame on one thread and draws it on another. Its phases lie between the
 * waits, the signals and the present:
 *
 * <pre>
 * application  | update | wait | submit |
 *                                       ↓ signal
 * render                       … | wait  | swap | draw | present | release |
 *                                               ↑ signal
 * </pre>
 */
final class TwoThreads implements Shape {
  private static final SpanKind UPDATE = phase("update", "All that comes before the wait.");
  private static final SpanKind APPLICATION_WAIT = phase("applicationWait", "For an empty frame.");
  private static final SpanKind SUBMIT = phase(HandOff.SUBMIT, "From the wait to the signal.");
  private static final SpanKind RENDER_WAIT = phase("renderWait", "For a filled frame.");
  private static final SpanKind SWAP =
      phase("swap", "From the wait to the signal: exchanging the two frame structures.");
  private static final SpanKind DRAW =
      phase(HandOff.DRAW, "From the signal to the present; the driver may finish later.");
  private static final SpanKind PRESENT = present(HandOff.RENDER);
  private static final SpanKind RELEASE =
      phase(HandOff.RELEASE, "From the present to the next wait: releases and window messages.");

  private final Roles roles;
  private final Waits applicationWaits = new Waits();
  private final Waits renderWaits = new Waits();
  private Part filling = new Part(0);
  private @Nullable Part filled;

  /** The application thread's part of the frame that is being drawn. */
  private @Nullable Part taken;

  private Part drawing = new Part(0);
  private long submittedAt = -1;
  private long swappedAt = -1;
  private long drawStart = -1;

  /** It is kept back until the next frame says whether any of its last events were lost. */
  private @Nullable Shown last;

  private boolean releasing;

  /** After a loss, the next frame may have been submitted unseen. */
  private int lostLately;

  /** One thread's waits for a frame. A wait that times out is tried again, so there may be many. */
  private static final class Waits {
    long start = -1;
    long end;
    long nanos;

    void add(Event wait) {
      nanos = (start < 0 ? 0 : nanos) + wait.nanos - wait.a;
      start = start < 0 ? wait.a : start;
      end = wait.nanos;
    }
  }

  TwoThreads(Roles roles) {
    this.roles = roles;
  }

  static SpanKind present(int thread) {
    String meaning = "It may wait for the display or the GPU, so it is not counted as work.";
    return new SpanKind("present", "present", thread, "", meaning, "");
  }

  private static SpanKind phase(String id, String meaning) {
    SpanKind own =
        HandOff.PHASES.stream().filter(kind -> kind.id().equals(id)).findFirst().orElseThrow();
    return new SpanKind(id, own.name(), own.thread(), own.colour(), meaning, "");
  }

  @Override
  public Outline outline(Set<Capability> capabilities) {
    Outline engine = HandOff.outline(List.of());
    Set<Capability> all = new TreeSet<>(capabilities);
    all.add(Capability.SWAP);
    return new Outline(
        all,
        engine.title(),
        engine.about(),
        List.of(
            engine.threads().get(HandOff.APPLICATION),
            new Outline.Track("render", "render", "Swap + draw + release.")),
        List.of(UPDATE, APPLICATION_WAIT, SUBMIT, RENDER_WAIT, SWAP, DRAW, PRESENT, RELEASE),
        List.of(),
        Origin.NATIVE);
  }

  @Override
  public Optional<String> roleOf(Event.Strand thread) {
    if (thread.id() == roles.render()) {
      return Optional.of("render");
    }
    return thread.id() == roles.application() ? Optional.of("application") : Optional.empty();
  }

  @Override
  public Part partOf(Event.Strand thread) {
    if (thread.id() != roles.render()) {
      // A worker's retains may be for the frame that is being filled.
      return filling;
    }
    return releasing && last != null ? last.drawn() : drawing;
  }

  @Override
  public boolean worksForFrame(Event.Strand thread) {
    return thread.id() == roles.application()
        ? applicationWaits.start >= 0
        : thread.id() == roles.render() && (last != null || taken != null);
  }

  @Override
  public void synchronised(Event event) {
    if (roles.awaitsFree(event)) {
      applicationWaits.add(event);
    } else if (roles.submits(event)) {
      submit(event.nanos);
    } else if (roles.awaitsFilled(event)) {
      if (releasing && last != null) {
        last.drawn().span(RELEASE, last.shownAt(), event.a);
      }
      releasing = false;
      renderWaits.add(event);
    } else if (roles.swaps(event) && renderWaits.start >= 0) {
      swap(event.nanos);
    }
  }

  @Override
  public void flag(int flags) {
    lostLately |= flags & Layout.LOST;
    Stream.of(filling, filled, taken, drawing, last == null ? null : last.drawn())
        .filter(Objects::nonNull)
        .forEach(part -> part.flags |= flags);
  }

  @Override
  public Optional<Shown> presented(Event frame, long number) {
    long before = last == null ? 0 : last.shownAt();
    long end = Math.max(before, frame.nanos);
    long from = Math.max(before, drawStart);
    drawing.span(DRAW, from, frame.a);
    if (frame.a < frame.nanos) {
      drawing.span(PRESENT, Math.max(from, frame.a), end);
    }
    Optional<Shown> complete = rest();
    last = new Shown(number, Math.max(before, swappedAt), end, taken, drawing);
    taken = null;
    releasing = true;
    drawing = new Part(number + 1);
    drawing.flags = lostLately;
    lostLately = 0;
    if (filled != null) {
      filled.frame = number + 1;
    }
    filling.frame = number + (filled == null ? 1 : 2);
    return complete;
  }

  @Override
  public Optional<Shown> rest() {
    return Optional.ofNullable(last);
  }

  private void submit(long now) {
    Waits waits = applicationWaits;
    if (waits.start >= 0) {
      // What the thread did between its tries is more of its update.
      long between = waits.end - waits.start - waits.nanos;
      if (submittedAt >= 0) {
        filling.span(UPDATE, submittedAt, waits.start, waits.start - submittedAt + between);
      }
      filling.span(APPLICATION_WAIT, waits.start, waits.end, waits.nanos);
    }
    if (waits.start >= 0 || submittedAt >= 0) {
      filling.span(SUBMIT, waits.start >= 0 ? waits.end : submittedAt, now);
    }
    waits.start = -1;
    submittedAt = now;
    filled = filling;
    filling = new Part(filled.frame + 1);
  }

  private void swap(long now) {
    // A frame that was taken and never presented, as in a minimised window, is no frame.
    if (!drawing.spans.isEmpty()) {
      int flags = drawing.flags;
      drawing = new Part(drawing.frame);
      drawing.flags = flags;
    }
    drawing.span(RENDER_WAIT, renderWaits.start, renderWaits.end, renderWaits.nanos);
    drawing.span(SWAP, renderWaits.end, now);
    swappedAt = renderWaits.end;
    drawStart = now;
    renderWaits.start = -1;
    taken = filled;
    filled = null;
  }
}
