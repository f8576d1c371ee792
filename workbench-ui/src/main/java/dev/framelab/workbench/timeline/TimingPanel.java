package dev.framelab.workbench.timeline;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.analysis.Percentiles;
import dev.framelab.probes.analysis.Trial;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.report.Summary;
import dev.framelab.probes.report.Tables;
import dev.framelab.workbench.panels.Panel;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.EnumSet;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The timeline, the two threads' lanes, and the statistics of each phase. */
public final class TimingPanel implements Panel {
  /** Figures that change faster cannot be read, and sorting for them is not free. */
  private static final long FIGURES_INTERVAL_NANOS = 500_000_000;

  private final List<Statistics> statistics =
      List.of(
          new Statistics(
              List.of(
                  Measure.FRAME,
                  Measure.GPU,
                  Measure.COLLECTION,
                  Measure.KEY_DELAY,
                  Measure.APPLICATION_BUSY,
                  Measure.UPDATE,
                  Measure.APPLICATION_WAIT,
                  Measure.SUBMIT)),
          new Statistics(List.copyOf(EnumSet.range(Measure.RENDER_BUSY, Measure.LOAD))));
  private final StackPane trials = new StackPane();
  private final Hyperlink backToNow = new Hyperlink("Back to now");
  private final Session session;
  private final FrameBars bars;
  private final LanesView lanes;
  private final ScrollPane content;
  private long lastFigures = System.nanoTime() - FIGURES_INTERVAL_NANOS;
  private long figuresFor = Session.NOW;
  private String summary = "";

  public TimingPanel(Session session, Look look) {
    this.session = session;
    bars = new FrameBars(session, look);
    lanes = new LanesView(session, look, bars, backToNow);
    backToNow.setId("timeline-now");
    backToNow.getStyleClass().add("small");
    backToNow.setMinWidth(Region.USE_PREF_SIZE);
    backToNow.setOnAction(event -> lanes.follow());
    trials.setId("trials");
    VBox column =
        new VBox(
            4,
            new WorkDials(session), // First, so that no new trial moves them under the pointer.
            bars.node(),
            lanes.node(),
            trials,
            new HBox(20, statistics.get(0).node(), statistics.get(1).node()),
            Widgets.paragraph(
                Percentiles.FORMULA
                    + " They cover the frames since the added work or a switch last changed, less those stepped through.",
                "muted",
                "small"));
    column.getStyleClass().add("padded");
    VBox.setVgrow(bars.node(), Priority.ALWAYS);
    content = Widgets.scrolling(column);
    content.setFitToHeight(true);
  }

  /** The frames that the timeline shows. */
  public List<FrameRecord> framesShown() {
    return bars.shown();
  }

  @Override
  public String title() {
    return "Swap timing";
  }

  @Override
  public String help() {
    return "The application thread fills one frame while the render thread draws the other. They meet"
        + " at the swap, which exchanges the two structures; presenting is another thing, and here it"
        + " is a read-back. Each bar is a frame: its whole time in grey, with the application's busy"
        + " time on the left and the render thread's on the right. Waiting is not work, so only busy"
        + " time counts against the budget. Click a frame to see it in every panel; scroll to zoom"
        + " and drag to pan, in the lanes too.";
  }

  @Override
  public Node content() {
    return content;
  }

  /** The statistics stay those of the whole run, for a selected frame to be held against. */
  @Override
  public String show(Analysis view) {
    Analysis whole = session.analysis().get();
    long selected = session.selectedFrame().get();
    bars.repaint();
    backToNow.setText(session.status().get().isOver() ? "Back to the end" : "Back to now");
    backToNow.setVisible(selected != Session.NOW || bars.isAnchored() || lanes.isZoomed());
    boolean settled = session.status().get().isOver() || whole.frames().isEmpty();
    if (settled
        || selected != figuresFor
        || System.nanoTime() - lastFigures >= FIGURES_INTERVAL_NANOS) {
      lastFigures = System.nanoTime();
      figuresFor = selected;
      lanes.refresh();
      FrameRecord own = selected == Session.NOW ? null : view.lastFrame().orElse(null);
      statistics.forEach(table -> table.show(whole.timing(), own));
      showTrials(whole.trials());
      summary =
          own != null
              ? Summary.frame(own, " · ")
              : whole.frames().isEmpty()
                  ? ""
                  : "last "
                      + Figures.count(whole.timedFrames().size(), "frame")
                      + (whole.warmingUp() ? ", warming up" : "");
    }
    return summary;
  }

  private void showTrials(List<Trial> tried) {
    Widgets.show(trials, !tried.isEmpty());
    if (!trials.isFocusWithin()) {
      trials
          .getChildren()
          .setAll(tried.isEmpty() ? List.of() : List.of(Widgets.grid(Tables.trials(tried))));
    }
  }
}
