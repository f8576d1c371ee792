package dev.framelab.workbench.widgets;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.markup.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.layout.GridPane;

/** Reads a grid of labels back as a table. */
final class GridText {
  private GridText() {}

  static Table of(GridPane grid) {
    List<List<String>> rows =
        Stream.<List<String>>generate(
                () -> new ArrayList<>(Collections.nCopies(grid.getColumnCount(), "")))
            .limit(Math.max(1, grid.getRowCount()))
            .toList();
    for (Node child : grid.getChildren()) {
      if (child instanceof Labeled label) {
        rows.get(requireNonNullElse(GridPane.getRowIndex(child), 0))
            .set(
                requireNonNullElse(GridPane.getColumnIndex(child), 0),
                requireNonNullElse(label.getText(), ""));
      }
    }
    return Table.of(rows.get(0), rows.subList(1, rows.size()));
  }
}
