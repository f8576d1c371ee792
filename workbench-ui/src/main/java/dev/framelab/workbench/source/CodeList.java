package dev.framelab.workbench.source;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Tweaks;
import dev.framelab.workbench.widgets.Exports;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Menus;
import dev.framelab.workbench.widgets.Widgets;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;

/** A file's lines with their numbers, and one of them marked. Its items are the numbers. */
final class CodeList extends ListView<Integer> {
  private final Code code;
  private final int marked;
  private boolean centred;

  CodeList(Code code, int marked, Look look) {
    this.code = code;
    this.marked = marked;
    setId("source-code");
    getStyleClass().addAll("code-list", Tweaks.EDGE_TO_EDGE);
    getItems().setAll(IntStream.rangeClosed(1, code.lines().size()).boxed().toList());
    fixedCellSizeProperty().bind(look.textSize().map(size -> Math.ceil(size.doubleValue() * 1.4)));
    setPlaceholder(Widgets.label("The file is empty.", "muted"));
    setCellFactory(view -> new LineCell());
    getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    setContextMenu(new ContextMenu(Menus.item("Copy", "", this::copy)));
    setOnKeyPressed(
        event -> {
          if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
            copy();
          }
        });
  }

  /** A line in its colours, less that many columns at its start. */
  static TextFlow coloured(Code code, int number, int indent) {
    TextFlow flow = new TextFlow();
    flow.getStyleClass().add("code");
    code.scan(
        number,
        (kind, text) -> {
          int skipped = flow.getChildren().isEmpty() ? Math.min(indent, text.length()) : 0;
          flow.getChildren()
              .add(piece(text.substring(skipped), "code-" + kind.name().toLowerCase(Locale.ROOT)));
        });
    return flow;
  }

  private static Text piece(String text, String style) {
    Text piece = new Text(text);
    piece.getStyleClass().add(style);
    return piece;
  }

  /** How many lines fit is known only once the list has its height. */
  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    if (!centred && getHeight() > 0 && !getItems().isEmpty()) {
      centred = true;
      int last = code.lines().size();
      int line = Math.min(marked, last);
      int half = (int) (getHeight() / getFixedCellSize() / 2);
      // Blank rows after the end let one of the last lines stand in the middle too.
      getItems().addAll(IntStream.rangeClosed(last + 1, line + half + 1).boxed().toList());
      getFocusModel().focus(line - 1);
      // The list scrolls to the wrong place unless its rows have been laid out.
      Platform.runLater(
          () -> {
            layout();
            scrollTo(Math.max(0, line - 1 - half));
          });
    }
  }

  private void copy() {
    Exports.copyText(
        this,
        (getSelectionModel().isEmpty() ? getItems() : getSelectionModel().getSelectedItems())
            .stream()
                .filter(number -> number <= code.lines().size())
                .map(number -> code.lines().get(number - 1))
                .collect(joining("\n")));
  }

  private final class LineCell extends ListCell<Integer> {
    @Override
    protected void updateItem(@Nullable Integer number, boolean empty) {
      super.updateItem(number, empty);
      getStyleClass().remove("marked");
      if (number == null || number > code.lines().size()) {
        setGraphic(null);
        setAccessibleText("");
        return;
      }
      if (number == marked) {
        getStyleClass().add("marked");
      }
      String digits = number.toString();
      String margin = " ".repeat(Integer.toString(code.lines().size()).length() - digits.length());
      TextFlow line = Widgets.fixed(coloured(code, number, 0));
      line.getChildren().add(0, piece(margin + digits + "  ", "code-line-number"));
      setGraphic(line);
      setAccessibleText(digits + " " + code.lines().get(number - 1));
    }
  }
}
