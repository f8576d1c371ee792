package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.Marks;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A frame that was over the limit, and why.
 *
 * @param thread the outline's thread that held it up
 * @param ms that thread's busy time, or the collector's pause if that was longer
 * @param ownMs how much of that was certainly the program's own doing
 * @param lostMs how much of it other programs took
 * @param line the deepest line of the user's own code that the time was spent under, or null
 * @param samples how many samples point to that line; 0 if the time there was measured
 * @param how what the thread was doing, in a few words such as "waiting for a lock"
 * @param stretch what took the time, in a run that has no samples; otherwise null
 */
public record SlowFrame(
    long frame,
    int thread,
    double ms,
    double ownMs,
    double lostMs,
    Cause cause,
    @Nullable CodeLine line,
    int samples,
    String how,
    @Nullable Stretch stretch) {
  /** What a run with no samples cannot know of a slow thread. */
  public static final String BY_THE_CLOCK =
      "These times are by the clock alone, which does not show whether the thread was computing, blocked, or waiting for a processor on a busy machine.";

  /** A frame that was diagnosed from samples. */
  SlowFrame(
      long frame,
      int thread,
      double ms,
      double ownMs,
      double lostMs,
      Cause cause,
      @Nullable CodeLine line,
      int samples,
      String how) {
    this(frame, thread, ms, ownMs, lostMs, cause, line, samples, how, null);
  }

  /** The innermost span and zone that have most of the time. Each is null if none has. */
  public record Stretch(@Nullable String span, Marks.@Nullable Kind zone) {
    /** Such as " in update, in the zone 'plan' at Game.cpp:52". */
    String words() {
      String inSpan = span == null ? "" : " in the span '" + span + "'";
      if (zone == null) {
        return span == null ? " in no one span" : inSpan;
      }
      return "%s in the zone '%s'%s"
          .formatted(
              span == null ? "" : inSpan + ",",
              zone.name(),
              zone.site() == null ? "" : " at " + zone.site());
    }
  }

  /** The ids are in the JSON report, so none may be renamed. */
  public enum Cause {
    CODE,
    BLOCKED,
    GC,
    LOAD,
    GPU,
    MACHINE,
    UNKNOWN;

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Such as "Game.planWave(Game.java:52)", or a zone's "Game.cpp:52"; or null. */
  public @Nullable String site() {
    if (stretch != null && stretch.zone() != null) {
      return stretch.zone().site();
    }
    return line == null ? null : line.site();
  }

  /** Such as "computing in Game.planWave(Game.java:52), by 17 samples". */
  public String description() {
    return how
        + (stretch == null ? "" : stretch.words())
        + (line == null ? "" : " in " + line.site())
        + (samples == 0 ? "" : ", by " + Figures.count(samples, "sample"))
        + lostText();
  }

  /** Such as ", but 120.7 ms of that were lost to other programs". Empty if that is little. */
  String lostText() {
    return cause == Cause.MACHINE || !lostMuch()
        ? ""
        : ", but " + Figures.decimal(lostMs, 1) + " ms of that were lost to other programs";
  }

  boolean lostMuch() {
    return lostMs > ms / 10;
  }
}
