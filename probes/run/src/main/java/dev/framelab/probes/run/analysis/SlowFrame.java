package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.CodeLine;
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
    String how) {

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

  /** Such as "Game.planWave(Game.java:52)", or null. */
  public @Nullable String site() {
    return line == null ? null : line.site();
  }

  /** Such as "computing in Game.planWave(Game.java:52), by 17 samples". */
  public String description() {
    return how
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
