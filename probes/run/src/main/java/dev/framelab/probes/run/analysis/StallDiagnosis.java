package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.analysis.SlowFrame.Cause;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast.Stall;
import dev.framelab.probes.run.model.GpuPast.Why;
import dev.framelab.probes.run.model.Run;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * Finds a slow frame whose extra time went to compiling shaders or to waiting for the GPU. The
 * agent times those calls, so they say more than samples can.
 */
final class StallDiagnosis {
  private static final double MOST = 0.6;

  /** So many frames on each side show what is usual. */
  private static final int NEIGHBOURS = 20;

  private static final Pattern SITE = Pattern.compile("(.+):(\\d{1,9})");

  private StallDiagnosis() {}

  /** Returns the diagnosis that was found, unless a stall explains the frame better. */
  static SlowFrame refine(Run run, FrameRecord frame, SlowFrame found, double typicalNanos) {
    List<Stall> stalls = run.gpu().stallsIn(frame.number());
    if (stalls.isEmpty()
        || found.cause() == Cause.MACHINE
        || found.cause() == Cause.GC
        // The sampler's own start may have drawn the stall out.
        || (run.has(Capability.SAMPLES) && frame.start() < run.samples().from())) {
      return found;
    }
    Stall longest = stalls.stream().max(Comparator.comparingLong(Stall::nanos)).orElseThrow();
    double busy = found.ms() * 1e6;
    boolean standsOut = busy > 1.5 * typicalNanos;
    long stalled = nanos(run, frame.number(), longest.why());
    long usual = standsOut ? usualNanos(run, frame.number(), longest.why()) : 0;
    if (stalled - usual < MOST * (busy - (standsOut ? typicalNanos : 0))) {
      return found;
    }
    return new SlowFrame(
        found.frame(),
        found.thread(),
        found.ms(),
        found.ownMs(),
        found.lostMs(),
        Cause.GPU,
        lineOf(longest, found).orElse(null),
        0,
        longest.why() == Why.COMPILING ? "compiling a shader" : "waiting for the GPU");
  }

  private static long nanos(Run run, long frame, Why why) {
    return run.gpu().stallsIn(frame).stream()
        .filter(stall -> stall.why() == why)
        .mapToLong(Stall::nanos)
        .sum();
  }

  private static long usualNanos(Run run, long frame, Why why) {
    long[] near =
        LongStream.rangeClosed(frame - NEIGHBOURS, frame + NEIGHBOURS)
            .filter(other -> run.frame(other).isPresent())
            .map(other -> nanos(run, other, why))
            .sorted()
            .toArray();
    return near.length == 0 ? 0 : near[(near.length - 1) / 2];
  }

  /** A stall knows its file and line. The samples may know its method too. */
  private static Optional<CodeLine> lineOf(Stall stall, SlowFrame found) {
    Matcher site = SITE.matcher(stall.site());
    if (!site.matches()) {
      return Optional.ofNullable(found.line());
    }
    CodeLine bare = new CodeLine("", "", site.group(1), Integer.parseInt(site.group(2)), true);
    return Optional.ofNullable(found.line())
        .filter(line -> line.file().equals(bare.file()) && line.line() == bare.line())
        .or(() -> Optional.of(bare));
  }
}
