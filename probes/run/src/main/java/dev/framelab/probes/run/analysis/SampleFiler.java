package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.analysis.Call.Kind;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import dev.framelab.probes.run.model.StackSample;
import dev.framelab.probes.run.model.StackSample.State;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Files the samples of some frames under their threads and phases, and each moment only once. */
final class SampleFiler {
  /**
   * A span this long has samples enough to be judged alone. Otherwise a hitch that the sampler
   * missed would be shared out among the methods of the other frames.
   */
  private static final long LONG_SPAN_NANOS = 10_000_000;

  private final Run run;
  private final List<String> frameThreads;
  private final Map<SpanKind, TrailBin> phases = new LinkedHashMap<>();
  private final Map<String, TrailBin> otherThreads = new TreeMap<>();
  private final TrailBin betweenPhases =
      new TrailBin(new Call(Kind.THREAD, "", "between phases"), null);
  private final Set<StackSample> pausesInPhases = new HashSet<>();

  private SampleFiler(Run run) {
    this.run = run;
    Outline outline = run.outline();
    frameThreads =
        outline.threads().stream().limit(outline.frameThreads()).map(Outline.Track::name).toList();
    for (SpanKind kind : outline.spans()) {
      Call thread = Call.thread(outline.threads().get(kind.thread()).name());
      phases.put(kind, new TrailBin(thread, new Call(Kind.PHASE, "", kind.name())));
    }
  }

  /** The sampler must have been watching all of the frames. */
  static List<Trail> trails(Run run, List<FrameRecord> frames) {
    SampleFiler filer = new SampleFiler(run);
    for (int thread = 0; thread < filer.frameThreads.size(); thread++) {
      for (FrameRecord frame : frames) {
        filer.fileByPhase(frame, thread);
      }
    }
    frames.forEach(filer::fileByTime);
    return Stream.of(
            filer.phases.values(), filer.otherThreads.values(), List.of(filer.betweenPhases))
        .flatMap(bins -> bins.stream().flatMap(bin -> bin.trails(frames.size()).stream()))
        .toList();
  }

  /**
   * The processor's clock says how much a thread lost in a frame, but not in which phase, so the
   * phases bear that in proportion. It comes out of the time that nothing else explains, and only
   * then out of the waits that a busy machine makes longer.
   */
  private void fileByPhase(FrameRecord frame, int thread) {
    List<SpanContents> spans = new ArrayList<>();
    double rest = 0;
    double stretchable = 0;
    for (Span span : frame.spans().outermostWork(thread)) {
      SpanContents contents = new SpanContents(span, frameThreads.get(thread));
      spans.add(contents);
      rest += contents.rest;
      stretchable += contents.stretchable;
    }
    double lostOfWaits = 0;
    double lostOfRest = 0;
    double crowded = 0;
    if (frame.offCpuNanos(thread) > 0) {
      TimeAccount account = new TimeAccount(run, frame, thread);
      double unexplained = Math.max(0, rest - account.worked);
      lostOfWaits = Math.min(stretchable, Math.max(0, account.lost - unexplained));
      lostOfRest = Math.min(rest, account.lost - lostOfWaits);
      crowded = Math.min(rest - lostOfRest, (double) account.crowded);
    }
    for (SpanContents contents : spans) {
      contents.file(share(lostOfRest, rest), share(crowded, rest), share(lostOfWaits, stretchable));
    }
  }

  /** What is in none of the phases belongs to the frame that was on its way to the screen. */
  private void fileByTime(FrameRecord frame) {
    long from = frame.shownAt() - frame.frameNanos();
    for (StackSample sample : run.samples().between(from, frame.shownAt())) {
      if (sample.state() == State.PAUSED) {
        if (!pausesInPhases.contains(sample) && !isInAnotherThreadsCall(sample)) {
          betweenPhases.addState(Kind.PAUSED, List.of(), (double) sample.nanos());
        }
      } else if (sample.nanos() > 0 && !frameThreads.contains(sample.thread())) {
        TrailBin bin =
            otherThreads.computeIfAbsent(
                sample.thread(), name -> new TrailBin(Call.thread(name), null));
        if (sample.state().isSampled()) {
          bin.addAsSeen(sample);
        } else {
          bin.addState(kindOf(sample), sample.stack(), (double) sample.nanos());
        }
      }
    }
  }

  private boolean isInAnotherThreadsCall(StackSample pause) {
    return TimeAccount.askedFor(pause, run.samples())
        .filter(call -> !frameThreads.contains(call.thread()))
        .isPresent();
  }

  private static Kind kindOf(StackSample measured) {
    return switch (measured.state()) {
      case SLEEPING -> Kind.SLEEPING;
      case COLLECTING -> Kind.COLLECTING;
      default -> Kind.WAITING;
    };
  }

  private static double share(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }

  /** What was seen in one span of one thread. Times are nanoseconds. */
  private final class SpanContents {
    private final Span span;
    private final List<StackSample> sampled = new ArrayList<>();
    private final List<StackSample> measured = new ArrayList<>();

    /** The collector's pauses, apart from those inside a measured state. */
    private long paused;

    /** Below 1 if the measured states add up to more than the span, as two clocks may differ. */
    private final double fit;

    /** The time that no measured state explains. */
    final double rest;

    /** The pauses and the waits for loads, of which {@link TimeAccount} may call a part lost. */
    final double stretchable;

    SpanContents(Span span, String thread) {
      this.span = span;
      List<StackSample> all = run.samples().between(span.start(), span.end());
      long states = 0;
      long loading = 0;
      for (StackSample sample : all) {
        if (sample.state() == State.PAUSED || !sample.thread().equals(thread)) {
          continue;
        }
        if (sample.state().isSampled()) {
          sampled.add(sample);
        } else {
          measured.add(sample);
          states += inside(sample);
          loading += waitsForLoad(sample) ? inside(sample) : 0;
        }
      }
      for (StackSample sample : all) {
        if (sample.state() == State.PAUSED) {
          pausesInPhases.add(sample);
          paused += outsideStates(sample);
        }
      }
      fit = Math.min(1, share((double) span.nanos(), (double) (states + paused)));
      rest = Math.max(0, span.nanos() - states - paused);
      stretchable = fit * (paused + loading);
    }

    /** Takes the shares of the rest and of the stretchable time that were lost, or crowded out. */
    void file(double restLost, double restCrowded, double waitsLost) {
      TrailBin bin = phases.get(span.kind());
      if (bin == null) {
        return;
      }
      for (StackSample sample : measured) {
        double kept = waitsForLoad(sample) ? 1 - waitsLost : 1;
        bin.addState(kindOf(sample), sample.stack(), inside(sample) * fit * kept);
      }
      bin.addState(Kind.PAUSED, List.of(), paused * fit * (1 - waitsLost));
      bin.addState(Kind.LOST, List.of(), rest * restLost + stretchable * waitsLost);
      bin.addState(Kind.WAITING, List.of(), rest * restCrowded);
      bin.addSpan(sampled, rest * (1 - restLost - restCrowded), rest >= LONG_SPAN_NANOS);
    }

    private long inside(StackSample sample) {
      return sample.nanosAfter(span.start());
    }

    private long outsideStates(StackSample pause) {
      long nanos = inside(pause);
      for (StackSample state : measured) {
        long from = Math.max(pause.end() - inside(pause), state.end() - inside(state));
        nanos -= Math.max(0, Math.min(pause.end(), state.end()) - from);
      }
      return Math.max(0, nanos);
    }

    private static boolean waitsForLoad(StackSample sample) {
      return sample.state() == State.WAITING && TimeAccount.loads(sample);
    }
  }
}
