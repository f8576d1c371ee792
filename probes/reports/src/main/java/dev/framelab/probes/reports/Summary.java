package dev.framelab.probes.reports;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.run.analysis.Allocation;
import dev.framelab.probes.run.analysis.AllocationSites;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetTotal;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.CallProfile;
import dev.framelab.probes.run.analysis.Change;
import dev.framelab.probes.run.analysis.Cost;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.analysis.GpuObjects;
import dev.framelab.probes.run.analysis.PairStats;
import dev.framelab.probes.run.analysis.Percentiles;
import dev.framelab.probes.run.analysis.ReportedSizes;
import dev.framelab.probes.run.analysis.SlowFrame;
import dev.framelab.probes.run.analysis.Workload;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.RunPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The verdict and the headline figures, in words. */
public final class Summary {
  private static final long NOTABLE_PROBE_NANOS = 5_000_000;

  private Summary() {}

  public static String verdict(Analysis analysis) {
    Run run = analysis.run();
    String kept =
        " Only the newest "
            + Figures.count(analysis.frames().size(), "frame")
            + " are still kept, so the times, the pairs and the peaks are of those.";
    return outcome(analysis)
        + (run.heap().traced() ? " " + AllocationSites.SLOWED : "")
        + stoppedShort(run).map(why -> " " + why).orElse("")
        + (run.outgrewItsRoom() ? kept : "");
  }

  /**
   * Why a C++ program that did not fail was not followed to its end, and so has no final counts.
   */
  static Optional<String> stoppedShort(Run run) {
    return Optional.ofNullable(run.ended())
        .filter(
            end ->
                run.outline().isNative()
                    && run.has(Capability.REFERENCES)
                    && end.ending() == Ended.Ending.FINISHED
                    && !end.cleanedUp())
        .map(Ended::message);
  }

  private static String outcome(Analysis analysis) {
    long errors = analysis.findings().stream().filter(Finding::isError).count();
    if (errors > 0) {
      return Figures.count(errors, "error")
          + (analysis.partial() ? ". The run was cut short, so this report is partial." : ".");
    }
    String verdict =
        analysis.budgetChecks().isEmpty()
            ? "No errors, and no budget was set."
            : "No errors, and every budget is met.";
    return analysis.run().ended() == null && !analysis.outline().isJava()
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
                : " measured after a warm-up of " + analysis.run().warmup()));
    if (plan.paced() != null) {
      parts.add(plan.paced() ? "paced at 60 Hz" : "unpaced");
    }
    if (plan.measurement() == null) {
      parts.add("from the live window");
    } else if (plan.measurement().fixedTime()) {
      parts.add("fixed time");
    }
    Conditions conditions = analysis.conditions();
    if (!conditions.equals(Conditions.NORMAL)) {
      parts.add(conditions.description());
    }
    if (analysis.timedFrames().size() < analysis.frames().size()) {
      String timed = Figures.count(analysis.timedFrames().size(), "frame");
      parts.add(
          "times from the "
              + timed
              + (analysis.outline().isWatched()
                  ? " after the start, less any that FrameLab%s held up"
                      .formatted(analysis.outline().isNative() ? " or a breakpoint" : "")
                  : " since the last change that were not stepped"));
    }
    if (analysis.framesMissed() > 0) {
      parts.add(Figures.count(analysis.framesMissed(), "frame") + " not received");
    }
    return parts.toString();
  }

  /** What is to be said of one frame, apart from its times. */
  public static List<String> frameNotes(Run run, FrameRecord frame) {
    List<String> parts = new ArrayList<>();
    for (GpuPast.Stall stall : run.gpu().stallsIn(frame.number())) {
      parts.add(stall(stall));
    }
    if (frame.get(Counter.COLLECTIONS) > 0) {
      parts.add("GC pause " + collection(frame));
    }
    if (frame.get(Counter.PROBE_NANOS) >= NOTABLE_PROBE_NANOS) {
      String took = Figures.decimal(frame.get(Counter.PROBE_NANOS) / 1e6, 1);
      parts.add("FrameLab's own probes took " + took + " ms");
    }
    if (frame.get(Counter.KEY_DELAY_NANOS) >= 0) {
      String delay = Figures.decimal(frame.get(Counter.KEY_DELAY_NANOS) / 1e6, 0);
      parts.add("shows a key pressed " + delay + " ms earlier");
    }
    if (!frame.conditions().equals(Conditions.NORMAL)) {
      parts.add(frame.conditions().description());
    }
    if (frame.stepped()) {
      boolean ofStart =
          frame.number() < run.history().size()
              && run.history().get(0).number() == 0
              && run.history().stream().limit(frame.number()).allMatch(FrameRecord::stepped);
      String why = ofStart ? "part of the program's start" : "held up";
      parts.add((run.outline().isWatched() ? why : "stepped") + ", so not in the statistics");
    }
    return parts;
  }

  /** Such as "glFinish at Game.java:52, 4.1 ms". */
  static String stall(GpuPast.Stall stall) {
    return stall.call() + ", " + Figures.decimal(stall.nanos() / 1e6, 1) + " ms";
  }

  /** Such as "16 draws and 4 binds (984 and 996 saved)". Empty if they were not counted. */
  public static String calls(FrameRecord frame) {
    long draws = frame.get(Counter.DRAW_CALLS);
    if (draws < 0) {
      return "";
    }
    long binds = frame.get(Counter.BINDS);
    long pairs = frame.get(Counter.PAIRS);
    String saved =
        " (%s and %s saved)".formatted(Figures.count(pairs - draws), Figures.count(pairs - binds));
    List<String> parts = new ArrayList<>(List.of(Figures.count(draws, "draw")));
    if (frame.get(Counter.TRIANGLES) >= 0) {
      parts.add(Figures.count(frame.get(Counter.TRIANGLES), "triangle"));
    }
    if (binds >= 0) {
      parts.add(Figures.count(binds, "bind"));
    }
    if (frame.get(Counter.UPLOADED_BYTES) >= 0) {
      parts.add(Figures.count(frame.get(Counter.UPLOADED_BYTES), "byte") + " uploaded");
    }
    String calls = Figures.list(parts);
    return frame.conditions().batched() ? calls + saved : calls;
  }

  public static String collection(FrameRecord frame) {
    long millis = frame.get(Counter.COLLECTION_MILLIS);
    return (millis == 0 ? "<1" : Figures.count(millis)) + " ms";
  }

  /** One figure, and what to hold it against. */
  public record Headline(String label, String value, String against) {}

  public static List<Headline> headlines(Analysis analysis) {
    Run run = analysis.run();
    boolean oneThread = run.outline().threads().size() == 1;
    List<Headline> headlines = new ArrayList<>();
    Optional<String> busy = analysis.timing().busierP99().map(ms -> Figures.decimal(ms, 2) + " ms");
    String whose =
        (analysis.budgets().frameMs() == null ? " at 60 Hz" : " allowed") + vsync(analysis);
    headlines.add(
        new Headline(
            oneThread ? "Busy time, p99" : "Busier thread, p99",
            busy.orElse(Tables.UNAVAILABLE),
            "of " + analysis.budgetText() + whose));
    headlines.add(longestFrame(analysis));
    if (run.outline().isJava()) {
      analysis.workload(Counter.DRAW_CALLS).map(Summary::draws).ifPresent(headlines::add);
    } else if (run.has(Capability.PAIRS)) {
      headlines.add(mostPairs(analysis));
    }
    if (!analysis.graph().isFlat() && !analysis.frames().isEmpty()) {
      headlines.add(AssetSummary.assetsOnGpu(AssetTotal.of(analysis.assetFigures().aliveAssets())));
    }
    analysis.gpuObjects().map(Summary::objects).ifPresent(headlines::add);
    if (run.has(Capability.SIZES)) {
      headlines.add(bothFrames(analysis));
    }
    analysis.reportedSizes().map(Summary::reported).ifPresent(headlines::addAll);
    if (run.has(Capability.HEAP)) {
      String threads = run.outline().threads().size() == 2 ? "both" : "all";
      String against =
          oneThread
              ? "on the " + run.outline().threads().get(0).name() + " thread"
              : "on " + threads + " threads together";
      headlines.add(new Headline("Allocated a frame", allocated(analysis), against));
    }
    if (analysis.conditions().batched()) {
      headlines.add(batchedDraws(analysis.lastFrame().orElseThrow()));
    }
    analysis.probeTime().map(Summary::probes).ifPresent(headlines::add);
    return headlines;
  }

  /** A limit on p99 lets the longest frame pass, so the words say which limit this is. */
  private static Headline longestFrame(Analysis analysis) {
    Budgets budgets = analysis.budgets();
    String against = "of " + analysis.budgetText() + " at 60 Hz";
    if (budgets.hitchMs() != null) {
      against = "of " + Figures.plain(budgets.hitchMs()) + " ms allowed";
    } else if (budgets.frameMs() != null) {
      against = "against " + analysis.budgetText() + ", which limits only p99";
    }
    Optional<String> busy =
        analysis.timing().busiestMax().map(ms -> Figures.decimal(ms, 2) + " ms");
    return new Headline(
        "Longest frame, busy", busy.orElse(Tables.UNAVAILABLE), against + vsync(analysis));
  }

  private static String vsync(Analysis analysis) {
    return analysis.mayIncludeVsync() ? "; may include vsync" : "";
  }

  /** Those of a C++ program's sizes that are known. */
  private static List<Headline> reported(ReportedSizes sizes) {
    List<Headline> headlines = new ArrayList<>();
    sizes
        .aliveBytes()
        .ifPresent(
            bytes ->
                headlines.add(
                    new Headline(
                        "Assets alive",
                        Figures.count(bytes) + " B",
                        "by sizeof, at the last frame")));
    sizes
        .frame()
        .ifPresent(
            frame -> {
              String against =
                  "laid out for "
                      + sizes.layoutBuild()
                      + (frame.heapNotCounted() ? "; heap not counted" : "");
              headlines.add(
                  new Headline(
                      "Both frames", Figures.count(frame.bothFramesBytes()) + " B", against));
            });
    long different =
        sizes.rows().stream().filter(row -> row.check() == ReportedSizes.Check.DIFFERS).count();
    if (different > 0) {
      headlines.add(
          new Headline(
              "Sizes that differ",
              Figures.count(different),
              "between the program and the layouts"));
    }
    return headlines;
  }

  private static Headline draws(Workload draws) {
    return new Headline(
        "Draws a frame, p50", Figures.count(draws.p50()), "peak " + Figures.count(draws.peak()));
  }

  private static Headline objects(GpuObjects objects) {
    GpuObjects.Group all = objects.total();
    boolean sized = all.bytes().filter(bytes -> bytes > 0).isPresent();
    String against = "at the last frame" + (sized ? ", holding " + all.bytesText() + " B" : "");
    return new Headline("GPU objects alive", all.aliveText(), against);
  }

  private static Headline probes(Percentiles time) {
    return new Headline(
        "Probes a frame, p50",
        Figures.decimal(time.p50(), 3) + " ms",
        "p99 " + Figures.decimal(time.p99(), 3) + " ms; not counted as busy");
  }

  /** What the probes cost, as a sentence. Empty if that was not measured. */
  public static String probeCost(Analysis analysis) {
    return analysis
        .probeTime()
        .map(
            time ->
                "The probes took %s ms a frame (p99 %s ms), which is not counted as busy time."
                    .formatted(Figures.decimal(time.p50(), 3), Figures.decimal(time.p99(), 3)))
        .orElse("");
  }

  /** A slow frame's cause, as a sentence. */
  public static String slowFrame(Analysis analysis, SlowFrame frame) {
    return "Frame %s held the %s thread for %s ms: %s."
        .formatted(
            frame.frame(),
            analysis.outline().threads().get(frame.thread()).name(),
            Figures.decimal(frame.ms(), 1),
            frame.description());
  }

  /** Why a frame has no list of what it did beyond the typical ones. */
  public static String noChange(CallProfile typical) {
    return typical.frames() == 0
        ? "No typical frame has been sampled, so there is nothing to compare with."
        : "Nothing differs from a typical frame by more than sampling noise.";
  }

  /** What a typical frame spends on that work, such as "1.31 (280 samples)". */
  public static String typical(Change change) {
    Cost usual = change.before();
    if (usual.samples() > 0) {
      return usual.msText() + " (" + Figures.count(usual.samples(), "sample") + ")";
    }
    return usual.ms() == 0 ? "not seen" : usual.msText();
  }

  /** Such as "Game.java:52". */
  public static String place(CodeLine line) {
    return line.file() + (line.line() > 0 ? ":" + line.line() : "");
  }

  public static String capacity(Analysis analysis) {
    return analysis.capacity().map(Figures::count).orElse("unknown");
  }

  private static Headline mostPairs(Analysis analysis) {
    PairStats pairs = analysis.pairs().orElse(null);
    if (pairs == null) {
      return new Headline("Most pairs", Tables.UNAVAILABLE, "no frame was measured");
    }
    Long dropped = pairs.dropped();
    String against =
        dropped == null
            ? "drawn in one frame"
            : "of %s, %s dropped".formatted(capacity(analysis), Figures.count(dropped));
    return new Headline("Most pairs", Figures.count(pairs.peak()), against);
  }

  private static Headline bothFrames(Analysis analysis) {
    Sizes sizes = Sizes.of(analysis);
    SizeRow frames = sizes.of(SizedType.FRAMES);
    Size written = sizes.asWritten().size(SizedType.FRAMES, Target.X64).orElse(null);
    String against = written == null ? "no C++ size given" : "not comparable with the C++ frames";
    if (frames.x64() != null) {
      against = "against " + bytes(frames.x64()) + " in C++ x64";
      if (!frames.x64().equals(written)) {
        against += ", worked out at Java's capacity of " + capacity(analysis);
      }
    }
    return new Headline("Both frames in Java", bytes(frames.java()), against);
  }

  private static Headline batchedDraws(FrameRecord last) {
    String against = "for " + Figures.count(last.get(Counter.PAIRS), "pair") + ", batched";
    return new Headline("Draws, last frame", Figures.count(last.get(Counter.DRAW_CALLS)), against);
  }

  public static String allocated(Analysis analysis) {
    Optional<Double> total = analysis.allocation().map(Allocation::total);
    return total.map(bytes -> Figures.average(bytes) + " B").orElse(Tables.UNAVAILABLE);
  }

  private static String bytes(@Nullable Size size) {
    return size == null ? Tables.UNAVAILABLE : Figures.count(size.bytes()) + " B";
  }
}
