package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.analysis.SlowFrame.Cause;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.StackSample;
import dev.framelab.probes.run.model.StackSample.State;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Gives one slow frame its cause and its line, from the {@link TimeAccount} of its thread. */
final class Diagnosis {
  static final String CROWDED_OUT = "waiting for a processor while the game's own threads computed";

  static final String UPLOADING = "uploading to the GPU";

  /** The functions that fill a texture or a buffer, as LWJGL names them. */
  private static final Pattern UPLOAD =
      Pattern.compile(
          "n?gl((Compressed)?Tex(ture)?(Sub)?Image|(Named)?Buffer((Sub)?Data|Storage)).*");

  private static final int FEWEST_SAMPLES = 2;

  /** A frame that allocates less has not filled the heap itself, even if it found the heap full. */
  private static final long FILLING_BYTES = 4 << 20;

  private final Run run;
  private final FrameRecord frame;
  private final int thread;
  private final TimeAccount account;
  private final double typicalNanos;

  /** The typical time is that of this thread in the run's frames. */
  Diagnosis(Run run, FrameRecord frame, int thread, TimeAccount account, double typicalNanos) {
    this.run = run;
    this.frame = frame;
    this.thread = thread;
    this.account = account;
    this.typicalNanos = typicalNanos;
  }

  /** The usual work is asked for only if the frame stands out from the typical one. */
  SlowFrame diagnose(double limitNanos, Supplier<UsualFrame> typical) {
    long own = account.own();
    long unknown = account.busy - own - account.lost;
    List<Span> work = frame.spans().outermostWork(thread);
    if (work.isEmpty()
        || !run.samples().cover(work.get(0).start(), work.get(work.size() - 1).end())) {
      boolean toCome =
          run.has(Capability.SAMPLES)
              && run.ended() == null
              && frame.shownAt() > run.samples().to();
      return plain(
          Cause.UNKNOWN, toCome ? "its samples have not arrived yet" : "it was not sampled");
    }
    if (own <= limitNanos && Math.max(account.lost, unknown) > Math.max(0, own - typicalNanos)) {
      return account.lost >= unknown
          ? plain(Cause.MACHINE, "ready, while other programs had the processor")
          : plain(Cause.UNKNOWN, "not running, for no reason that was seen");
    }
    boolean standsOut = own > 1.5 * typicalNanos;
    UsualFrame usual = standsOut ? typical.get() : UsualFrame.NOTHING;
    long usualWork = standsOut ? Math.round(typicalNanos) - usual.blocked() - usual.driver() : 0;
    long worked = Math.max(0, account.worked - Math.max(0, usualWork));
    long blocked = account.blocked - usual.blocked();
    long most =
        LongStream.of(
                worked,
                blocked,
                account.collecting,
                account.loading,
                account.driver - usual.driver(),
                account.crowded)
            .max()
            .orElseThrow();
    if (most == worked) {
      return working(usual.sampled());
    } else if (most == account.collecting && account.pause != null) {
      return collected(account.pause, account.busy, own);
    } else if (most == blocked) {
      return blocked(usual);
    } else if (most == account.crowded) {
      Optional<HotLine> hot = HotLine.of(account.rivals, HotLine.Usual.NOTHING, FEWEST_SAMPLES);
      return at(Cause.BLOCKED, CROWDED_OUT, hot, true);
    }
    return most == account.loading ? loading() : inDriver(standsOut, usual.sampled());
  }

  /** For a pause that came while both threads were waiting, and so is in no busy time. */
  SlowFrame diagnosePause(long nanos) {
    long from = frame.shownAt() - frame.frameNanos();
    StackSample pause =
        run.samples().between(from, frame.shownAt()).stream()
            .filter(sample -> sample.state() == State.PAUSED)
            .max(Comparator.comparingLong(StackSample::nanos))
            .orElse(new StackSample("", State.PAUSED, frame.shownAt(), nanos, List.of()));
    boolean asked = TimeAccount.askedFor(pause, run.samples()).isPresent();
    boolean alone =
        run.samples().cover(from, frame.shownAt())
            && run.samples().takenByOthers(from, frame.shownAt()) == 0;
    return collected(pause, nanos, asked || alone ? nanos : 0);
  }

  private SlowFrame working(HotLine.Usual usual) {
    long sampled = account.sum(sample -> sample.state().isSampled());
    boolean draws = run.has(Capability.SWAP) && thread == HandOff.RENDER;
    if (isMostlyLoadSpan()
        || 2 * account.sum(s -> s.state().isSampled() && TimeAccount.loads(s)) > sampled) {
      return loading();
    } else if (sampled == 0 && draws && frame.conditions().equals(Conditions.NORMAL)) {
      return plain(Cause.UNKNOWN, "running where no sample caught it");
    } else if (draws && 2 * account.nanos(State.NATIVE) > sampled) {
      return plain(Cause.GPU, "working in the graphics driver");
    }
    // The time that has no sample may all be one method's, so a line must have more than that.
    Optional<HotLine> hot =
        HotLine.of(seen(s -> s.state().isSampled()), usual, FEWEST_SAMPLES)
            .filter(line -> line.nanos() >= account.worked - sampled);
    // A game that calls OpenGL itself has a line for the driver's work too.
    Predicate<StackSample> there =
        s -> s.state().isSampled() && (hot.isEmpty() || s.stack().contains(hot.get().line()));
    long inDriver = account.sum(there.and(TimeAccount::isInDriver));
    boolean mostly = 2 * inDriver > (hot.isEmpty() ? account.worked : account.sum(there));
    if (draws || !mostly) {
      return at(Cause.CODE, "computing", hot, true);
    }
    boolean uploads = 2 * account.sum(there.and(Diagnosis::uploads)) > inDriver;
    return at(Cause.GPU, uploads ? UPLOADING : "working in the graphics driver", hot, true);
  }

  private static boolean uploads(StackSample sample) {
    return TimeAccount.isInDriver(sample)
        && sample.stack().stream().anyMatch(line -> UPLOAD.matcher(line.method()).matches());
  }

  private SlowFrame blocked(UsualFrame usual) {
    State state =
        Stream.of(State.SLEEPING, State.WAITING, State.NATIVE)
            .max(Comparator.comparingLong(one -> account.sum(waitingIn(one))))
            .orElseThrow();
    String how =
        switch (state) {
          case SLEEPING -> "sleeping";
          case WAITING -> "waiting for a lock or another thread";
          default -> "waiting for a file or other input";
        };
    int fewest = state.isSampled() ? FEWEST_SAMPLES : 1;
    return at(
        Cause.BLOCKED,
        how,
        HotLine.of(
            seen(waitingIn(state)),
            state.isSampled() ? HotLine.Usual.NOTHING : usual.waits(),
            fewest),
        state.isSampled());
  }

  private static Predicate<StackSample> waitingIn(State state) {
    return sample -> sample.state() == state && !TimeAccount.isInDriver(sample);
  }

  private SlowFrame loading() {
    List<StackSample> loads = seen(TimeAccount::loads);
    boolean sampled = loads.stream().allMatch(sample -> sample.state().isSampled());
    return at(
        Cause.LOAD,
        "loading assets",
        HotLine.of(loads, HotLine.Usual.NOTHING, sampled ? FEWEST_SAMPLES : 1),
        sampled);
  }

  /**
   * One long wait in the driver, with nothing from the GPU's timer, may have been any program's.
   */
  private SlowFrame inDriver(boolean standsOut, HotLine.Usual usual) {
    Optional<HotLine> hot = HotLine.of(seen(TimeAccount::isInDriver), usual, FEWEST_SAMPLES);
    if (standsOut && 2 * frame.get(Counter.GPU_NANOS) < account.driver) {
      return new SlowFrame(
          frame.number(),
          thread,
          account.busy / 1e6,
          account.worked / 1e6,
          account.lost / 1e6,
          Cause.UNKNOWN,
          hot.map(HotLine::line).orElse(null),
          hot.map(HotLine::samples).orElse(0),
          "waiting in the graphics driver, for the GPU or for a processor"
              + (hot.isEmpty() ? "" : ","));
    }
    return isMostlyLoadSpan()
        ? loading()
        : at(Cause.GPU, "waiting for the drawing to finish", hot, true);
  }

  private SlowFrame collected(StackSample pause, long nanos, long own) {
    Optional<StackSample> asked = TimeAccount.askedFor(pause, run.samples());
    Optional<StackSample> culprit = asked;
    if (asked.isEmpty() && frame.allocated(thread) >= FILLING_BYTES) {
      culprit = seen(sample -> sample.state() == State.OUT_OF_ROOM).stream().findFirst();
    }
    CodeLine line = culprit.flatMap(sample -> CodeLine.deepestOwn(sample.stack())).orElse(null);
    String how =
        asked.isPresent()
            ? "collecting garbage for System.gc"
            : "collecting garbage" + (line == null ? "" : " for a burst of allocation");
    return new SlowFrame(
        frame.number(), thread, nanos / 1e6, own / 1e6, account.lost / 1e6, Cause.GC, line, 0, how);
  }

  private boolean isMostlyLoadSpan() {
    return frame.spans().outermostWork(thread).stream()
        .anyMatch(span -> span.kind().id().equals(HandOff.LOAD) && 2 * span.nanos() > account.busy);
  }

  private List<StackSample> seen(Predicate<StackSample> which) {
    return account.seen.stream().filter(which).toList();
  }

  private SlowFrame plain(Cause cause, String how) {
    return at(cause, how, Optional.empty(), false);
  }

  private SlowFrame at(Cause cause, String how, Optional<HotLine> hot, boolean sampled) {
    return new SlowFrame(
        frame.number(),
        thread,
        account.busy / 1e6,
        account.own() / 1e6,
        account.lost / 1e6,
        cause,
        hot.map(HotLine::line).orElse(null),
        sampled ? hot.map(HotLine::samples).orElse(0) : 0,
        how);
  }
}
