package dev.framelab.workbench.panels;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.analysis.Series;
import dev.framelab.probes.analysis.Timing;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.markup.Figures;
import dev.framelab.workbench.widgets.Drawing;
import dev.framelab.workbench.widgets.Look;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A bar for each recent frame, against the 60 Hz budget. */
final class FrameBars {
  private static final int BAR = 5;

  private final Drawing drawing;
  private final Look look;
  private List<FrameRecord> frames = List.of();

  FrameBars(Look look) {
    this.look = look;
    drawing = new Drawing(look, this::paint);
    drawing.minHeightProperty().bind(look.textSize().multiply(4));
    drawing.setAccessibleText("Frame time and each thread's busy time, against the 16.7 ms budget");
  }

  Node node() {
    return drawing;
  }

  void show(Analysis analysis) {
    frames = analysis.newestFrames(1000);
    drawing.repaint();
  }

  private void paint(GraphicsContext g, double width, double height) {
    List<FrameRecord> shown =
        frames.subList(Math.max(0, frames.size() - (int) width / BAR), frames.size());
    double longest = shown.stream().mapToLong(FrameRecord::frameNanos).max().orElse(0) / 1e6;
    // One hitch must not flatten the rest, so bars are cut off at three times the budget.
    double top = Math.max(1.5 * Timing.BUDGET_MS, Math.min(longest, 3 * Timing.BUDGET_MS));
    double scale = height / top / 1e6;
    Color application = Color.web(Measure.APPLICATION_BUSY.colour());
    Color render = Color.web(Measure.RENDER_BUSY.colour());
    for (int i = 0; i < shown.size(); i++) {
      FrameRecord frame = shown.get(i);
      double x = width - (shown.size() - i) * BAR;
      bar(g, look.faint(), x, 4, frame.frameNanos() * scale, height);
      bar(g, application, x, 2, frame.busyNanos(true) * scale, height);
      bar(g, render, x + 2, 2, frame.busyNanos(false) * scale, height);
    }
    for (int i = 0; i < shown.size(); i++) {
      if (Series.gapBefore(shown, i)) {
        double x = width - (shown.size() - i) * BAR;
        bar(g, look.danger(), x - 1, 1, height, height);
        Drawing.caption(g, look, "gap", x + 1, height / 2, look.danger());
      }
    }
    Drawing.limit(
        g,
        look,
        height * (1 - Timing.BUDGET_MS / top),
        width,
        Figures.decimal(Timing.BUDGET_MS, 1) + " ms budget");
    if (!shown.isEmpty()) {
      String text = "longest " + Figures.decimal(longest, 1) + " ms";
      Drawing.caption(g, look, text, width - Drawing.textWidth(g, text) - 6, 0, look.muted());
    }
  }

  private static void bar(
      GraphicsContext g, Color colour, double x, double width, double length, double bottom) {
    double height = Math.min(bottom, Math.ceil(length));
    g.setFill(colour);
    g.fillRect(x, bottom - height, width, height);
  }
}
