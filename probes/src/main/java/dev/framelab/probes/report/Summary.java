package dev.framelab.probes.report;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Finding;
import dev.framelab.probes.analysis.PairStats;
import dev.framelab.probes.analysis.SizeRow;
import dev.framelab.probes.analysis.Timing;
import dev.framelab.probes.capture.Conditions;
import dev.framelab.probes.capture.FrameExtras;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.layout.Size;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.markup.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The verdict and the headline figures, in words. */
public final class Summary {
  private Summary() {}

  public static String verdict(Analysis analysis) {
    long errors = analysis.findings().stream().filter(Finding::isError).count();
    if (errors > 0) {
      return Figures.count(errors, "error")
          + (analysis.partial() ? ". The run was cut short, so this report is partial." : ".");
    }
    String verdict =
        analysis.budgetChecks().isEmpty()
            ? "No errors, and no budget was set."
            : "No errors, and every budget is met.";
    return analysis.run().ended() == null
        ? verdict + " The game was still running, so leaks could not be checked."
        : verdict;
  }

  static String conditions(Analysis analysis) {
    RunPlan plan = analysis.run().plan();
    StringJoiner parts = new StringJoiner(" · ");
    parts.add(
        Figures.count(analysis.frames().size(), "frame")
            + (analysis.warmingUp()
                ? ", all of them warm-up"
                : " measured after a warm-up of " + plan.warmup()));
    parts.add(plan.paced() ? "paced at 60 Hz" : "unpaced");
    if (plan.measurement() == null) {
      parts.add("from the live window");
    } else if (plan.measurement().fixedTime()) {
      parts.add("fixed time");
    }
    Conditions conditions =
        analysis.lastFrame().map(frame -> frame.extras().conditions()).orElse(Conditions.NORMAL);
    if (!conditions.equals(Conditions.NORMAL)) {
      parts.add(conditions.description());
    }
    if (analysis.timedFrames().size() < analysis.frames().size()) {
      parts.add(
          "times from the "
              + Figures.count(analysis.timedFrames().size(), "frame")
              + " since the last change that were not stepped");
    }
    if (analysis.framesMissed() > 0) {
      parts.add(Figures.count(analysis.framesMissed(), "frame") + " not received");
    }
    return parts.toString();
  }

  /** One frame in a few words. */
  public static String frame(FrameRecord frame, String separator) {
    FrameExtras extras = frame.extras();
    StringJoiner parts =
        new StringJoiner(separator)
            .add(
                "frame "
                    + frame.number()
                    + ": "
                    + Figures.decimal(frame.frameNanos() / 1e6, 1)
                    + " ms");
    if (extras.collections() > 0) {
      parts.add("GC pause " + collection(extras));
    }
    if (extras.keyDelayNanos() >= 0) {
      parts.add(
          "shows a key pressed "
              + Figures.decimal(extras.keyDelayNanos() / 1e6, 0)
              + " ms earlier");
    }
    if (!extras.conditions().equals(Conditions.NORMAL)) {
      parts.add(extras.conditions().description());
    }
    if (extras.stepped()) {
      parts.add("stepped, so not in the statistics");
    }
    return parts.toString();
  }

  /** Such as "16 draws and 4 binds (984 and 996 saved)". */
  public static String calls(FrameRecord frame) {
    String calls =
        Figures.count(frame.drawCalls(), "draw") + " and " + Figures.count(frame.binds(), "bind");
    return frame.extras().conditions().batched()
        ? "%s (%s and %s saved)"
            .formatted(
                calls,
                Figures.count(frame.pairs() - frame.drawCalls()),
                Figures.count(frame.pairs() - frame.binds()))
        : calls;
  }

  public static String collection(FrameExtras extras) {
    return (extras.collectionMillis() == 0 ? "<1" : Figures.count(extras.collectionMillis()))
        + " ms";
  }

  /** One figure, and what to hold it against. */
  public record Headline(String label, String value, String against) {}

  public static List<Headline> headlines(Analysis analysis) {
    List<Headline> headlines = new ArrayList<>();
    headlines.add(busierThread(analysis.timing().busierP99()));
    headlines.add(mostPairs(analysis));
    headlines.add(bothFrames(analysis.size(SizedType.FRAMES)));
    headlines.add(
        new Headline("Allocated a frame", allocated(analysis), "on both threads together"));
    if (analysis.batched()) {
      headlines.add(batchedDraws(analysis.lastFrame().orElseThrow()));
    }
    return headlines;
  }

  private static Headline busierThread(OptionalDouble busy) {
    return new Headline(
        "Busier thread, p99",
        busy.isEmpty() ? Tables.UNAVAILABLE : Figures.decimal(busy.getAsDouble(), 2) + " ms",
        "of " + Figures.decimal(Timing.BUDGET_MS, 1) + " ms at 60 Hz");
  }

  private static Headline mostPairs(Analysis analysis) {
    if (analysis.frames().isEmpty()) {
      return new Headline("Most pairs", Tables.UNAVAILABLE, "no frame was measured");
    }
    PairStats pairs = analysis.pairs();
    return new Headline(
        "Most pairs",
        Figures.count(pairs.peak()),
        "of %s, %s dropped"
            .formatted(Figures.count(pairs.capacity()), Figures.count(pairs.dropped())));
  }

  private static Headline bothFrames(SizeRow frames) {
    return new Headline(
        "Both frames in Java",
        bytes(frames.java()),
        frames.x64() == null
            ? "no C++ size given"
            : "against " + bytes(frames.x64()) + " in C++ x64");
  }

  private static Headline batchedDraws(FrameRecord last) {
    return new Headline(
        "Draws, last frame",
        Figures.count(last.drawCalls()),
        "for " + Figures.count(last.pairs(), "pair") + ", batched");
  }

  public static String allocated(Analysis analysis) {
    return analysis
        .allocation()
        .map(a -> Figures.average(a.applicationPerFrame() + a.renderPerFrame()) + " B")
        .orElse(Tables.UNAVAILABLE);
  }

  private static String bytes(@Nullable Size size) {
    return size == null ? Tables.UNAVAILABLE : Figures.count(size.bytes()) + " B";
  }
}
