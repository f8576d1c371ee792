package dev.framelab.workbench.widgets;

import dev.framelab.probes.markup.Table;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Small controls that many parts of the window make. */
public final class Widgets {
  private Widgets() {}

  public static Label label(String text, String... styles) {
    Label label = new Label(text);
    label.getStyleClass().addAll(styles);
    return label;
  }

  /** A label that wraps, and is never cut short. */
  public static Label paragraph(String text, String... styles) {
    Label label = label(text, styles);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Button button(String id, String text, Runnable action) {
    Button button = new Button(text);
    button.setId(id);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    return button;
  }

  public static Button button(String id, String text, String tip, Runnable action) {
    Button button = button(id, text, action);
    tip(button, tip);
    return button;
  }

  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** A small square: of a CSS colour, or hollow if that is empty. */
  public static Region swatch(String colour) {
    Region swatch = shape("swatch");
    swatch.setStyle(
        colour.isEmpty()
            ? "-fx-border-color: -color-fg-subtle;"
            : "-fx-background-color: " + colour + ";");
    return swatch;
  }

  /** A region that the style sheet draws. */
  public static Region shape(String... styles) {
    Region region = new Region();
    region.getStyleClass().addAll(styles);
    return region;
  }

  /** A hidden node takes no room. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  public static ScrollPane scrolling(Node content) {
    ScrollPane pane = new ScrollPane(content);
    pane.setFitToWidth(true);
    pane.setFocusTraversable(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    return pane;
  }

  /** A table of text that does not scroll by itself. The first column takes the spare width. */
  public static GridPane grid(Table table) {
    GridPane grid = new GridPane();
    grid.getStyleClass().add("figures");
    addRow(grid, 0, table.head(), "muted");
    for (int row = 0; row < table.rows().size(); row++) {
      addRow(grid, row + 1, table.rows().get(row).cells(), "value");
    }
    return Exports.table(grid, () -> table);
  }

  private static void addRow(GridPane grid, int row, List<Table.Cell> cells, String style) {
    for (int column = 0; column < cells.size(); column++) {
      Label label = paragraph(cells.get(column).text(), style);
      if (cells.get(column).figure()) {
        label.setMinWidth(Region.USE_PREF_SIZE);
        GridPane.setHalignment(label, HPos.RIGHT);
      }
      GridPane.setHgrow(label, column == 0 ? Priority.ALWAYS : Priority.NEVER);
      grid.add(label, column, row);
    }
  }

  public static void tip(Control control, String text) {
    control.setAccessibleHelp(text);
    onFirstHover(control, () -> control.setTooltip(new Tooltip(text)));
  }

  /** For making a tooltip no sooner than it is needed: each is a window, and slow to make. */
  public static void onFirstHover(Node node, Runnable action) {
    node.setOnMouseEntered(
        event -> {
          node.setOnMouseEntered(null);
          action.run();
        });
  }
}
