package dev.framelab.workbench.memorylab;

import dev.framelab.probes.common.markup.ByteMapView;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.memory.layout.CacheLines;
import dev.framelab.workbench.widgets.Columns;
import dev.framelab.workbench.widgets.Exports;
import dev.framelab.workbench.widgets.Widgets;
import java.util.Collections;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A byte map in rows of eight bytes, with offsets on the left and cache lines on the right. */
final class ByteGrid {
  private static final int ROW = 8;
  private static final int MOST_ROWS_TO_SCALE = 4;

  private final GridPane grid = new GridPane();
  private final String marked;
  private int row;
  private long lastLine = -1;

  private ByteGrid(String marked) {
    this.marked = marked;
    grid.getStyleClass().add("byte-grid");
    grid.getColumnConstraints().add(Columns.snug(HPos.RIGHT));
    grid.getColumnConstraints().addAll(Collections.nCopies(ROW, Columns.stretching(6)));
    grid.getColumnConstraints().add(Columns.snug(HPos.LEFT));
  }

  static VBox of(String id, String title, ByteMap map) {
    return of(id, title, map, "");
  }

  /** Draws the map with an outline round the member that {@code marked} names. */
  static VBox of(String id, String title, ByteMap map, String marked) {
    ByteGrid bytes = new ByteGrid(marked);
    ByteMapView.of(map).blocks().forEach(bytes::add);
    VBox box = new VBox(4, Widgets.paragraph(title, "strong"), bytes.grid);
    box.setId(id);
    box.getStyleClass().add("byte-map");
    box.setMaxHeight(Region.USE_PREF_SIZE);
    box.setAccessibleText("Byte map of " + title);
    return Exports.picture(box);
  }

  /** A block is cut into the end of a row, whole rows, and the start of a row. */
  private void add(ByteMapView.Block block) {
    long end = block.offset() + block.bytes();
    long at = block.offset();
    while (at < end) {
      int column = (int) (at % ROW);
      long rows = column == 0 ? (end - at) / ROW : 0;
      long bytes = rows > 0 ? rows * ROW : Math.min(ROW - column, end - at);
      int height = rows > MOST_ROWS_TO_SCALE ? 2 : (int) Math.max(1, rows);
      if (column == 0) {
        addGutters(at, bytes, height, rows > MOST_ROWS_TO_SCALE);
      }
      grid.add(piece(block, bytes), 1 + column, row, (int) Math.min(ROW, bytes), height);
      at += bytes;
      row += at % ROW == 0 ? height : 0;
    }
  }

  private void addGutters(long offset, long bytes, int height, boolean shortened) {
    for (int i = 0; i < height; i++) {
      grid.add(
          margin(shortened && i > 0 ? "⋮" : Long.toString(offset + (long) i * ROW), "offset"),
          0,
          row + i);
      CacheLines lines =
          shortened ? CacheLines.of(offset, bytes) : CacheLines.of(offset + (long) i * ROW, 1);
      if (lines.last() != lastLine) {
        grid.add(
            margin((lines.count() > 1 ? "lines " : "line ") + lines.label(), "line"),
            ROW + 1,
            row + i);
        lastLine = lines.last();
      }
    }
  }

  private Label piece(ByteMapView.Block block, long bytes) {
    Label label = Widgets.label(text(block, bytes), "piece", "bytes-" + block.style());
    if (block.name().equals(marked) && !block.style().equals("padding")) {
      label.getStyleClass().add("marked");
    }
    label.setMinWidth(0);
    label.setPrefWidth(0);
    label.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    Widgets.tip(
        label,
        "%s%s\n%s at offset %s"
            .formatted(
                block.name(),
                block.type().isEmpty() ? "" : ": " + block.type(),
                Figures.count(block.bytes(), "byte"),
                block.offset()));
    return label;
  }

  /** A block may be cut into pieces. Only a piece with at least half of it shows the size. */
  private static String text(ByteMapView.Block block, long bytes) {
    String size = Figures.count(block.bytes()) + " B";
    boolean main = 2 * bytes >= block.bytes();
    if (block.style().equals("padding")) {
      return !main ? "" : bytes > 2 ? size + " padding" : size;
    }
    return main ? block.name() + " · " + size : "… " + block.name();
  }

  private static Label margin(String text, String style) {
    Label label = Parts.fixed(text, "muted", style);
    GridPane.setValignment(label, VPos.TOP);
    return label;
  }
}
