package dev.framelab.workbench.timeline;

import dev.framelab.probes.reports.Summary;
import dev.framelab.probes.run.analysis.TimeWindow;
import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Drawing;
import dev.framelab.workbench.widgets.Look;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** The timeline of frames: which of them are on show, and which is selected. */
final class FrameBars implements Gestures.Target {
  private static final TimeWindow USUAL = new TimeWindow(160, null);

  private final Session session;
  private final Drawing drawing;
  private TimeWindow window = USUAL;

  FrameBars(Session session, Look look) {
    this.session = session;
    drawing =
        new Drawing(
            look,
            (g, width, height) ->
                new BarsPainter(g, look, width, height, window.left(range()), window.length())
                    .paint(session.analysis().get(), shown(), session.selectedFrame().get()));
    drawing.setId("timeline");
    drawing.minHeightProperty().bind(look.textSize().multiply(5.2));
    drawing.setAccessibleText(
        "Frame time and each thread's busy time, against the budget. Arrows select a frame, plus and minus zoom.");
    Gestures.install(drawing, this);
    session
        .selectedFrame()
        .addListener(
            (property, was, frame) ->
                change(
                    frame.longValue() == Session.NOW
                        ? window.following()
                        : window.showing(frame.longValue() + 0.5, range())));
  }

  Node node() {
    return drawing;
  }

  void repaint() {
    if (history().isEmpty()) {
      window = USUAL;
    }
    drawing.repaint();
  }

  /** Whether it has been panned away from the newest frames. */
  boolean isAnchored() {
    return window.end() != null;
  }

  List<FrameRecord> shown() {
    Run run = session.analysis().get().run();
    return history()
        .subList(
            run.framesUpTo((long) Math.floor(window.left(range())) - 1),
            run.framesUpTo((long) Math.ceil(window.right(range())) - 1));
  }

  @Override
  public void zoom(double factor, double x) {
    change(window.zoomed(factor, x / drawing.getWidth(), range()));
  }

  @Override
  public void pan(double pixels) {
    change(window.panned(pixels / drawing.getWidth(), range()));
  }

  @Override
  public void click(double x, double y) {
    frameAt(x).ifPresent(frame -> session.selectFrame(frame.number()));
  }

  @Override
  public void move(int frames) {
    List<FrameRecord> all = history();
    long selected = session.selectedFrame().get();
    if (!all.isEmpty()) {
      int index =
          selected == Session.NOW
              ? all.size() - 1
              : ByFrame.countUpTo(all, FrameRecord::number, selected) - 1 + frames;
      session.selectFrame(all.get(Math.max(0, Math.min(all.size() - 1, index))).number());
    }
  }

  @Override
  public void follow() {
    session.selectFrame(Session.NOW);
    change(window.following());
  }

  @Override
  public String describe(double x, double y) {
    return frameAt(x).map(frame -> Summary.frame(frame, "\n") + "\n\n").orElse("")
        + "Click to select a frame, scroll to zoom, drag to pan.";
  }

  /** Where frames share a pixel, the longest: that is the one that shows. */
  private Optional<FrameRecord> frameAt(double x) {
    double perPixel = window.length() / drawing.getWidth();
    double at = window.left(range()) + x * perPixel;
    return shown().stream()
        .filter(
            frame ->
                frame.number() <= at + perPixel
                    && frame.number() + 1 > at - (perPixel > 1 ? perPixel : 0))
        .filter(frame -> perPixel > 1 || frame.number() <= at)
        .max(Comparator.comparingLong(FrameRecord::frameNanos));
  }

  private void change(TimeWindow next) {
    window = next;
    drawing.repaint();
  }

  private List<FrameRecord> history() {
    return session.analysis().get().run().history();
  }

  private TimeWindow.Range range() {
    List<FrameRecord> all = history();
    double oldest = all.isEmpty() ? 0 : (double) all.get(0).number();
    double newest = all.isEmpty() ? 0 : all.get(all.size() - 1).number() + 1.0;
    return new TimeWindow.Range(oldest, newest, 12, Math.max(USUAL.length(), newest - oldest));
  }
}
