package dev.framelab.probes.run.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.run.model.FrameRecord;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * One limit that the user set, against what was measured.
 *
 * @param option its flag, without the dashes
 * @param forgiving whether the figure leaves out time that other programs took
 * @param place the frame that broke it, if one frame did
 * @param measured null if it could not be measured, which does not meet the limit
 */
public record BudgetCheck(
    String option,
    String what,
    double limit,
    @Nullable Double measured,
    Finding.Place place,
    boolean forgiving) {
  static List<BudgetCheck> of(Budgets budgets, Analysis analysis) {
    List<BudgetCheck> checks = new ArrayList<>();
    String kept = analysis.run().outgrewItsRoom() ? ", over the frames that are still kept" : "";
    String vsync = (analysis.mayIncludeVsync() ? ", with any wait for vsync" : "") + kept;
    if (budgets.frameMs() != null) {
      String whose = analysis.outline().isJava() ? "a frame's" : "the busier thread's";
      String what = "p99 of " + whose + " busy time, in ms" + vsync;
      BudgetCheck check =
          of("max-frame-ms", what, budgets.frameMs(), analysis.timing().busierP99());
      checks.add(check.lessLostTime(analysis, Percentiles::p99));
    }
    if (budgets.hitchMs() != null) {
      String what = "The longest busy time of a frame, in ms" + vsync;
      BudgetCheck check =
          of("max-hitch-ms", what, budgets.hitchMs(), analysis.timing().busiestMax());
      checks.add(check.lessLostTime(analysis, Percentiles::max).atSlowestFrame(analysis));
    }
    if (analysis.run().heap().traced()) {
      String why = ", which tracing allocations spoils";
      checks.replaceAll(
          time -> of(time.option(), time.what() + why, time.limit(), Optional.empty()));
    }
    if (budgets.pairs() != null) {
      boolean drawn = analysis.outline().drawsPairs();
      String what =
          drawn
              ? "The most pairs in a frame, as they were drawn"
              : "The most pairs submitted to a frame, drops included";
      Optional<Long> pairs =
          analysis.pairs().map(all -> requireNonNullElse(all.peakSubmitted(), all.peak()));
      String lack =
          analysis.outline().isJava()
              ? ", which needs a draw that the agent sees"
              : ", which needs FRAMELAB_PAIR or the hooks";
      String how = drawn && pairs.isEmpty() ? lack : kept;
      checks.add(of("max-pairs", what + how, budgets.pairs(), pairs));
    }
    if (budgets.frameBytes() != null) {
      checks.add(frameBytes(analysis, budgets.frameBytes()));
    }
    return checks;
  }

  /**
   * A C++ program does not report its frames' size, so that is the one of its project's layouts.
   */
  private static BudgetCheck frameBytes(Analysis analysis, long limit) {
    String what = "The size of both Java frame structures, in bytes";
    Optional<Long> bytes = analysis.javaSize(SizedType.FRAMES).map(Size::bytes);
    if (analysis.outline().isJava()) {
      what = "The size of both frame structures, which an LWJGL program does not have";
    }
    ReportedSizes cpp = analysis.reportedSizes().orElse(null);
    if (cpp != null) {
      bytes =
          cpp.frame().filter(frame -> !frame.heapNotCounted()).map(CppFacts.Frame::bothFramesBytes);
      String how =
          cpp.frame().isPresent()
              ? "which needs --capacity for their vectors"
              : "which needs --cpp and a verified frame structure";
      what =
          "The size of both C++ frame structures, in bytes, "
              + (bytes.isPresent() ? "as laid out for " + cpp.layoutBuild() : how);
    }
    return of("max-frame-bytes", what, limit, bytes);
  }

  private static BudgetCheck of(
      String option, String what, Number limit, Optional<? extends Number> figure) {
    Double measured = figure.map(Number::doubleValue).orElse(null);
    return new BudgetCheck(
        option, what, limit.doubleValue(), measured, Finding.Place.NOWHERE, false);
  }

  /**
   * A check that fails is made again without the time that other programs took, if that matters.
   */
  private BudgetCheck lessLostTime(Analysis analysis, Function<Percentiles, Double> figure) {
    if (measured == null || met()) {
      return this;
    }
    double own = 0;
    for (int i = 0; i < analysis.outline().frameThreads(); i++) {
      int thread = i;
      LongStream nanos =
          analysis.timedFrames().stream()
              .mapToLong(frame -> analysis.slowFrames().busyLessLost(frame, thread));
      own = Math.max(own, Percentiles.ofNanos(nanos).map(figure).orElse(0.0));
    }
    return own > limit && own > 0.9 * measured
        ? this
        : new BudgetCheck(
            option, what + ", less the time lost to other programs", limit, own, place, true);
  }

  private BudgetCheck atSlowestFrame(Analysis analysis) {
    if (measured == null || met()) {
      return this;
    }
    SlowFrames slow = analysis.slowFrames();
    FrameRecord worst =
        Collections.max(
            analysis.timedFrames(),
            Comparator.comparingLong(forgiving ? slow::busiestLessLost : slow::busiest));
    String site = slow.of(worst).map(SlowFrame::site).orElse("");
    return new BudgetCheck(
        option,
        what,
        limit,
        measured,
        new Finding.Place(null, -1, worst.number(), site),
        forgiving);
  }

  public boolean met() {
    return measured != null && measured <= limit;
  }

  /** It is rounded, but never so far that it would seem to have the other verdict. */
  public String measuredText() {
    if (measured == null) {
      return "unavailable";
    }
    int decimals = Math.max(2, BigDecimal.valueOf(limit).stripTrailingZeros().scale());
    double rounded =
        BigDecimal.valueOf(measured).setScale(decimals, RoundingMode.HALF_UP).doubleValue();
    return Figures.plain(rounded <= limit && !met() ? measured : rounded);
  }

  String sentence() {
    String in = place.site().isEmpty() ? "" : ", in " + place.site();
    String where = place.frame() == null ? "" : " The worst was frame " + place.frame() + in + ".";
    return "%s, is %s; --%s allows %s.%s"
        .formatted(what, measuredText(), option, Figures.plain(limit), where);
  }
}
