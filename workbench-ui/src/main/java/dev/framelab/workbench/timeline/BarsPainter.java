package dev.framelab.workbench.timeline;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.reports.Summary;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Colours;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.analysis.Measure;
import dev.framelab.probes.run.analysis.Series;
import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Drawing;
import dev.framelab.workbench.widgets.Look;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Paints the timeline of frames once: a bar for each, and marks for what happened in them. */
final class BarsPainter {
  private final GraphicsContext g;
  private final Look look;
  private final double width;
  private final double line;
  private final double bottom;
  private final double firstFrame;
  private final double perFrame;
  private double labelledUpTo = Double.NEGATIVE_INFINITY;

  BarsPainter(
      GraphicsContext g, Look look, double width, double height, double firstFrame, double frames) {
    this.g = g;
    this.look = look;
    this.width = width;
    this.line = Math.ceil(g.getFont().getSize() * 1.35);
    this.bottom = height - line;
    this.firstFrame = firstFrame;
    this.perFrame = width / frames;
  }

  void paint(Analysis analysis, List<FrameRecord> frames, long selected) {
    double budget = analysis.budgetMs();
    double longest = frames.stream().mapToLong(FrameRecord::frameNanos).max().orElse(0) / 1e6;
    // One hitch must not flatten the rest, so bars are cut off at three times the usual or the
    // budget.
    double usual = frames.isEmpty() ? 0 : frames.get(frames.size() / 2).frameNanos() / 1e6;
    double top = Math.max(1.5 * budget, Math.min(1.05 * longest, 3 * Math.max(budget, usual)));
    double scale = bottom / top / 1e6;
    if (selected != Session.NOW) {
      g.setFill(Color.web(Colours.of(0), 0.35));
      g.fillRect(Math.rint(x(selected)) - 1, 0, Math.max(3, perFrame + 1), bottom);
    }
    bars(analysis.busyTimes(), frames, scale);
    Drawing.limit(g, look, bottom * (1 - budget / top), width, analysis.budgetText() + " budget");
    marks(analysis, frames);
    axis(frames, longest, selected);
  }

  private void bars(List<Measure> threads, List<FrameRecord> frames, double scale) {
    List<Color> colours = threads.stream().map(busy -> Color.web(busy.colour())).toList();
    Color gpu = Color.web(Measure.GPU.colour());
    // Frames that are narrower than a bar share one, which shows the longest of each time.
    int share = (int) Math.ceil((threads.size() + 1) / perFrame);
    for (int from = 0, to; from < frames.size(); from = to) {
      long group = frames.get(from).number() / share;
      to = ByFrame.countUpTo(frames, FrameRecord::number, (group + 1) * share - 1);
      List<FrameRecord> some = frames.subList(from, to);
      double x = Math.round(x(group * share));
      double each = Math.max(1, Math.floor((share * perFrame - 1) / Math.max(1, threads.size())));
      g.setGlobalAlpha(some.get(0).stepped() ? 0.4 : 1);
      bar(look.faint(), x, Math.max(1, threads.size()) * each, most(some, Measure.FRAME) * scale);
      for (int i = 0; i < threads.size(); i++) {
        bar(colours.get(i), x + i * each, each, most(some, threads.get(i)) * scale);
      }
      if (each >= 4 && most(some, Measure.GPU) >= 0) {
        g.setFill(gpu);
        g.fillRect(
            x + (threads.size() - 1) * each,
            bottom - Math.ceil(most(some, Measure.GPU) * scale) - 1,
            each,
            2);
      }
    }
    g.setGlobalAlpha(1);
  }

  private void marks(Analysis analysis, List<FrameRecord> frames) {
    Map<Long, String> findings = new HashMap<>();
    for (Finding finding : analysis.findings()) {
      findings.putIfAbsent(requireNonNullElse(finding.frame(), -1L), finding.id());
    }
    for (int i = 0; i < frames.size(); i++) {
      FrameRecord frame = frames.get(i);
      long keyDelay = Measure.KEY_DELAY.nanos(frame);
      if (findings.containsKey(frame.number())) {
        mark(frame, findings.get(frame.number()), look.danger());
      }
      if (Series.gapBefore(frames, i)) {
        mark(frame, "gap", look.danger());
      }
      if (frame.get(Counter.COLLECTIONS) > 0) {
        mark(frame, "GC " + Summary.collection(frame), look.danger());
      }
      if (keyDelay >= 0) {
        Color colour = Color.web(Measure.KEY_DELAY.colour());
        double length = perFrame * keyDelay / Math.max(1, frame.frameNanos());
        g.setFill(colour);
        g.fillRect(x(frame.number() + 1) - length, line, length, 2);
        mark(frame, "key " + Figures.decimal(keyDelay / 1e6, 0) + " ms", colour);
      }
    }
  }

  /** A line always, and its words if the last mark's have left room. */
  private void mark(FrameRecord frame, String text, Color colour) {
    double x = Math.round(x(frame.number()) + perFrame / 2);
    double length = Drawing.textWidth(g, text) + 6;
    g.setFill(colour);
    g.fillRect(x, 0, 1, bottom);
    if (x > labelledUpTo) {
      Drawing.caption(g, look, text, x + length < width ? x + 1 : x - length, 0, colour);
      labelledUpTo = x + length;
    }
  }

  private void axis(List<FrameRecord> frames, double longest, long selected) {
    if (frames.isEmpty()) {
      return;
    }
    double y = bottom + line / 2 + 1;
    g.setFill(look.muted());
    g.fillText(
        "frames "
            + frames.get(0).number()
            + " to "
            + frames.get(frames.size() - 1).number()
            + (selected == Session.NOW ? "" : "; selected: " + selected),
        0,
        y);
    g.setTextAlign(TextAlignment.RIGHT);
    g.fillText("longest " + Figures.decimal(longest, 1) + " ms", width, y);
  }

  private void bar(Color colour, double x, double across, double length) {
    double height = Math.min(bottom, Math.ceil(length));
    g.setFill(colour);
    g.fillRect(x, bottom - height, across, height);
  }

  private double x(long frame) {
    return (frame - firstFrame) * perFrame;
  }

  private static double most(List<FrameRecord> frames, Measure measure) {
    long most = -1;
    for (FrameRecord frame : frames) {
      most = Math.max(most, measure.nanos(frame));
    }
    return (double) most;
  }
}
