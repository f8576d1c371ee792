package dev.framelab.workbench.panels;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.analysis.Percentiles;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.report.Tables;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Frame bars, the two threads' lanes, and the statistics of each phase. */
public final class TimingPanel implements Panel {
  /** Figures that change faster cannot be read, and sorting for them is not free. */
  private static final long FIGURES_INTERVAL_NANOS = 500_000_000;

  private final Map<Measure, List<Label>> cells = new EnumMap<>(Measure.class);
  private final FrameBars bars;
  private final LanesView lanes;
  private final ScrollPane content;
  private long lastFigures = System.nanoTime() - FIGURES_INTERVAL_NANOS;
  private String summary = "";

  public TimingPanel(Look look) {
    bars = new FrameBars(look);
    lanes = new LanesView(look);
    List<Measure> all = List.of(Measure.values());
    int render = all.indexOf(Measure.RENDER_BUSY);
    GridPane left = statistics(all.subList(0, render));
    Label formula = Widgets.paragraph(Percentiles.FORMULA, "muted", "small");
    formula.setPrefWidth(0);
    formula.setMaxWidth(Double.MAX_VALUE);
    GridPane.setMargin(formula, new Insets(5, 0, 0, 0));
    left.add(formula, 0, left.getRowCount(), 4, 1);
    HBox tables = new HBox(24, left, statistics(all.subList(render, all.size())));
    VBox column = new VBox(6, bars.node(), lanes.node(), tables);
    column.getStyleClass().add("padded");
    VBox.setVgrow(bars.node(), Priority.ALWAYS);
    content = Widgets.scrolling(column);
    content.setFitToHeight(true);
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
        + " time counts against the budget.";
  }

  @Override
  public Node content() {
    return content;
  }

  @Override
  public String show(Analysis analysis) {
    bars.show(analysis);
    boolean settled = analysis.run().ended() != null || analysis.frames().isEmpty();
    if (settled || System.nanoTime() - lastFigures >= FIGURES_INTERVAL_NANOS) {
      lastFigures = System.nanoTime();
      lanes.show(analysis);
      cells.forEach(
          (measure, labels) -> {
            List<String> times = Tables.times(analysis.timing(), measure);
            IntStream.range(0, 3).forEach(i -> labels.get(i).setText(times.get(i)));
          });
      summary =
          analysis.frames().isEmpty()
              ? ""
              : "last "
                  + Figures.count(analysis.frames().size(), "frame")
                  + (analysis.warmingUp() ? ", warming up" : "");
    }
    return summary;
  }

  private GridPane statistics(List<Measure> measures) {
    GridPane grid = new GridPane();
    grid.getStyleClass().add("statistics");
    grid.addRow(
        0,
        Widgets.label("ms", "muted"),
        figure("p50", "muted"),
        figure("p99", "muted"),
        figure("max", "muted"));
    for (Measure measure : measures) {
      Label name =
          Widgets.label(
              measure == Measure.PRESENT ? "present (read-back)" : measure.label(),
              measure.phase() == null ? "strong" : "phase");
      name.setGraphic(
          Widgets.swatch(measure == Measure.FRAME ? "-color-border-default" : measure.colour()));
      name.setTooltip(new Tooltip(measure.meaning()));
      List<Label> labels = Stream.generate(() -> figure("–", "value")).limit(3).toList();
      labels.get(0).setId("p50-" + measure.id());
      cells.put(measure, labels);
      GridPane.setHgrow(name, Priority.ALWAYS);
      grid.addRow(grid.getRowCount(), name, labels.get(0), labels.get(1), labels.get(2));
    }
    grid.setPrefWidth(0);
    HBox.setHgrow(grid, Priority.ALWAYS);
    return grid;
  }

  private static Label figure(String text, String style) {
    Label label = Widgets.label(text, style, "time");
    GridPane.setHalignment(label, HPos.RIGHT);
    return label;
  }
}
