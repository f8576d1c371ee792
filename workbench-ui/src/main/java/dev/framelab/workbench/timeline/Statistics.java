package dev.framelab.workbench.timeline;

import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.analysis.Timing;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.report.Tables;
import dev.framelab.workbench.widgets.Exports;
import dev.framelab.workbench.widgets.Widgets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** p50, p99 and max of some measures; with a frame selected, that frame's own time too. */
final class Statistics {
  private final GridPane grid = new GridPane();
  private final Map<Measure, List<Label>> cells = new EnumMap<>(Measure.class);
  private final Label ownHeading = figure("this", "muted", "time");

  Statistics(List<Measure> measures) {
    grid.getStyleClass().add("statistics");
    grid.addRow(
        0,
        Widgets.label("ms", "muted"),
        figure("p50", "muted", "time"),
        figure("p99", "muted", "time"),
        figure("max", "muted", "time"),
        ownHeading);
    for (Measure measure : measures) {
      boolean heading =
          measure == Measure.FRAME
              || measure == Measure.APPLICATION_BUSY
              || measure == Measure.RENDER_BUSY;
      Label name =
          Widgets.label(
              measure == Measure.PRESENT ? "present (read-back)" : measure.label(),
              heading ? "strong" : "phase");
      name.setGraphic(
          Widgets.swatch(measure == Measure.FRAME ? "-color-border-default" : measure.colour()));
      Widgets.tip(name, measure.meaning());
      List<Label> labels = Stream.generate(() -> figure("–", "value")).limit(4).toList();
      labels.get(0).setId("p50-" + measure.id());
      labels.get(3).setId("this-" + measure.id());
      labels.get(3).getStyleClass().add("own-time");
      cells.put(measure, labels);
      GridPane.setHgrow(name, Priority.ALWAYS);
      grid.addRow(
          grid.getRowCount(), name, labels.get(0), labels.get(1), labels.get(2), labels.get(3));
    }
    grid.setPrefWidth(0);
    HBox.setHgrow(grid, Priority.ALWAYS);
    Exports.grid(grid);
  }

  Node node() {
    return grid;
  }

  void show(Timing timing, @Nullable FrameRecord selected) {
    Widgets.show(ownHeading, selected != null);
    ownHeading.setText(selected == null ? "" : "this");
    cells.forEach(
        (measure, labels) -> {
          List<String> times = Tables.times(timing, measure);
          IntStream.range(0, 3).forEach(i -> labels.get(i).setText(times.get(i)));
          Widgets.show(labels.get(3), selected != null);
          labels.get(3).setText(selected == null ? "" : Tables.time(selected, measure));
        });
  }

  private static Label figure(String text, String... styles) {
    Label label = Widgets.label(text, styles);
    label.setMinWidth(Region.USE_PREF_SIZE); // A name gives way before a figure does.
    GridPane.setHalignment(label, HPos.RIGHT);
    return label;
  }
}
