package dev.framelab.workbench.timeline;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Measure;
import dev.framelab.probes.run.analysis.TimeWindow;
import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.FrameRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where each bar of the timeline is, and which time of which frame gives it its height. The
 * painter, the caption and the pointer all ask here, so that they cannot disagree.
 */
final class BarLayout {
  /** Beside the plot, where a bar that is partly out of view may still stand. */
  private static final double MARGIN = 6;

  /** A bar may be one pixel wide, so the pointer finds it from this far away. */
  private static final double REACH = 4;

  private final List<Measure> threads;
  private final List<FrameRecord> frames;
  private final List<Bar> bars = new ArrayList<>();
  private final Plot plot;
  private final double firstFrame;
  private final double perFrame;
  private final double topMs;

  /**
   * The area of the bars, in pixels. The axis is left of it, and a line of text above and below.
   */
  record Plot(double left, double right, double top, double bottom) {
    static Plot of(double width, double height, double fontSize) {
      double line = Math.ceil(fontSize * 1.35);
      double left = Math.ceil(fontSize * 3.8) + MARGIN;
      return new Plot(
          left, Math.max(left + 1, width - MARGIN), line, Math.max(line + 1, height - line));
    }

    double width() {
      return right - left;
    }

    double axis() {
      return left - MARGIN;
    }
  }

  /** The longest of some times, and whose it is. */
  record Peak(FrameRecord frame, Measure measure, double ms) {
    static Peak of(List<FrameRecord> frames, Measure measure) {
      FrameRecord longest = frames.get(0);
      long most = Long.MIN_VALUE;
      for (FrameRecord frame : frames) {
        long nanos = measure.nanos(frame);
        if (nanos > most) {
          most = nanos;
          longest = frame;
        }
      }
      return new Peak(longest, measure, most / 1e6);
    }
  }

  /**
   * One frame, or several that are too narrow for a bar each.
   *
   * @param column the width of each thread's part
   * @param whole the time from one picture to the next
   * @param busy by thread. The threads overlap, so one may be busy for longer than the whole
   */
  record Bar(List<FrameRecord> frames, double x, double column, Peak whole, List<Peak> busy) {
    double width() {
      return column * Math.max(1, busy.size());
    }

    /** What gives the bar its height. */
    Peak tallest() {
      Peak tallest = whole;
      for (Peak thread : busy) {
        tallest = thread.ms() >= tallest.ms() ? thread : tallest;
      }
      return tallest;
    }

    private double distanceTo(double place) {
      return Math.max(0, Math.max(x - place, place - (x + width() - 1)));
    }
  }

  BarLayout(
      Analysis analysis,
      TimeWindow window,
      TimeWindow.Range range,
      List<FrameRecord> frames,
      Plot plot) {
    this.threads = analysis.busyTimes();
    this.frames = frames;
    this.plot = plot;
    firstFrame = window.left(range);
    perFrame = plot.width() / window.length();
    int share = (int) Math.ceil((threads.size() + 1) / perFrame);
    for (int from = 0, to; from < frames.size(); from = to) {
      long first = frames.get(from).number() / share * share;
      to = ByFrame.countUpTo(frames, FrameRecord::number, first + share - 1);
      bars.add(bar(frames.subList(from, to), first, share));
    }
    // One hitch must not flatten the rest, so bars are cut at three times the usual or the budget.
    double budget = analysis.budgetMs();
    double[] heights = bars.stream().mapToDouble(bar -> bar.tallest().ms()).sorted().toArray();
    double usual = heights.length == 0 ? 0 : heights[heights.length / 2];
    double longest = longest().map(Peak::ms).orElse(0.0);
    topMs = Math.max(1.5 * budget, Math.min(1.05 * longest, 3 * Math.max(budget, usual)));
  }

  Plot plot() {
    return plot;
  }

  List<FrameRecord> frames() {
    return frames;
  }

  List<Bar> bars() {
    return bars;
  }

  /** The tallest bar's height. */
  Optional<Peak> longest() {
    return bars.stream().map(Bar::tallest).max(Comparator.comparingDouble(Peak::ms));
  }

  boolean isCut(Bar bar) {
    return bar.tallest().ms() > topMs;
  }

  /** Round times from 0 up, at least that many pixels apart. */
  List<Double> ticks(double apart) {
    double least = Math.min(topMs, topMs * apart / (plot.bottom() - plot.top()));
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    double step =
        Stream.of(1, 2, 5)
            .map(n -> n * power)
            .filter(n -> n >= least)
            .findFirst()
            .orElse(10 * power);
    return Stream.iterate(0, n -> n * step <= topMs, n -> n + 1).map(n -> n * step).toList();
  }

  /** The left edge of a frame's place, which may be out of view. */
  double x(double frame) {
    return plot.left() + (frame - firstFrame) * perFrame;
  }

  /** Where a bar of that time ends. One that is cut ends at the top. */
  double y(double ms) {
    double share = Math.max(0, Math.min(1, ms / topMs));
    return plot.bottom() - Math.ceil(share * (plot.bottom() - plot.top()));
  }

  /** The nearest bar, however far away it is. */
  Optional<Bar> nearest(double x) {
    return bars.stream().min(Comparator.comparingDouble(bar -> bar.distanceTo(x)));
  }

  /**
   * The time that is painted at a place. Above the bar there, it is that of a neighbour which
   * reaches so high, since that is what the user is pointing at.
   */
  Optional<Peak> at(double x, double y) {
    double row = Math.max(plot.top(), y);
    List<Bar> near =
        bars.stream()
            .filter(bar -> bar.distanceTo(x) <= REACH)
            .sorted(Comparator.comparingDouble(bar -> bar.distanceTo(x)))
            .toList();
    for (Bar bar : near) {
      Peak painted = paintedAt(bar, x, row);
      if (painted != null) {
        return Optional.of(painted);
      }
    }
    return near.stream().map(Bar::tallest).findFirst();
  }

  /** The threads' colours lie on top of the whole time's grey. */
  private @Nullable Peak paintedAt(Bar bar, double x, double row) {
    int column = (int) Math.floor((x - bar.x()) / bar.column());
    return Stream.concat(
            bar.busy().stream()
                .sorted(
                    Comparator.comparingInt(busy -> Math.abs(busy.measure().thread() - column))),
            Stream.of(bar.whole()))
        .filter(peak -> y(peak.ms()) <= row)
        .findFirst()
        .orElse(null);
  }

  private Bar bar(List<FrameRecord> some, long first, int share) {
    double left = Math.max(plot.left() - MARGIN + 1, x((double) first));
    double right = Math.min(plot.right() + MARGIN, x((double) (first + share)));
    double column =
        Math.max(1, Math.floor((right - left - 1 + 1e-6) / Math.max(1, threads.size())));
    List<Peak> busy = threads.stream().map(thread -> Peak.of(some, thread)).toList();
    return new Bar(some, Math.rint(left), column, Peak.of(some, Measure.FRAME), busy);
  }
}
