package dev.framelab.workbench.profile;

import dev.framelab.probes.reports.Summary;
import dev.framelab.probes.run.analysis.Call;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.workbench.widgets.LiveTable;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** What the panel's three tables have in common. */
final class Cells {
  private static final double SCROLL_BAR_EMS = 2;
  private static final PseudoClass LINK = PseudoClass.getPseudoClass("link");

  /** A name beside its colour in the flame graph. */
  record Name(String text, Call.Kind kind) {}

  /** Text that opens the code, unless its line is null. */
  record Link(String text, @Nullable CodeLine line) {
    static Link to(@Nullable CodeLine line) {
      return new Link(line == null ? "" : Summary.place(line), line);
    }
  }

  private Cells() {}

  static <T> TableColumn<Integer, Name> names(
      LiveTable<T> table, String heading, Function<T, Name> name) {
    TableColumn<Integer, Name> column = table.column(heading, 22, name);
    column.setPrefWidth(2 * column.getPrefWidth()); // It takes most of any spare room.
    column.setCellFactory(unused -> new NameCell());
    return column;
  }

  static <T> TableColumn<Integer, Link> links(
      LiveTable<T> table,
      String heading,
      double letters,
      Function<T, Link> link,
      Consumer<CodeLine> openCode) {
    TableColumn<Integer, Link> column = table.column(heading, letters, link);
    column.setCellFactory(unused -> new LinkCell(openCode));
    return column;
  }

  /**
   * Call it after the last column. A table that is narrower than its columns' least widths stops
   * resizing them, which would leave the figures out of sight. So those widths shrink to fit.
   */
  static void squeezeWhenNarrow(LiveTable<?> table, Look look) {
    TableView<Integer> view = table.view();
    Map<TableColumn<Integer, ?>, Double> ems = new HashMap<>();
    view.getColumns().forEach(c -> ems.put(c, c.getMinWidth() / look.textSize().get()));
    DoubleBinding em =
        Bindings.createDoubleBinding(
            () -> {
              double all = view.getVisibleLeafColumns().stream().mapToDouble(ems::get).sum();
              return Math.min(look.textSize().get(), view.getWidth() / (all + SCROLL_BAR_EMS));
            },
            view.widthProperty(),
            view.getVisibleLeafColumns(),
            look.textSize());
    ems.forEach((column, least) -> column.minWidthProperty().bind(em.multiply(least)));
  }

  /** Calls the action for a row that gets so many clicks, or Enter. */
  static <T> void onChoice(LiveTable<T> table, int clicks, Consumer<T> action) {
    table
        .view()
        .setRowFactory(
            view -> {
              TableRow<Integer> row = new TableRow<>();
              row.setOnMouseClicked(
                  event -> {
                    if (event.getButton() == MouseButton.PRIMARY
                        && event.getClickCount() == clicks) {
                      at(table, row.getIndex()).ifPresent(action);
                    }
                  });
              return row;
            });
    table
        .view()
        .addEventFilter(
            KeyEvent.KEY_PRESSED,
            event -> {
              if (event.getCode() == KeyCode.ENTER) {
                selected(table).ifPresent(action);
              }
            });
  }

  static <T> Optional<T> selected(LiveTable<T> table) {
    return at(table, table.view().getSelectionModel().getSelectedIndex());
  }

  /** Says it in place of the rows, over several lines if need be. */
  static void sayWhenEmpty(LiveTable<?> table, String text) {
    Label placeholder = (Label) table.view().getPlaceholder();
    placeholder.setWrapText(true);
    placeholder.setTextAlignment(TextAlignment.CENTER);
    placeholder.setText(text);
  }

  private static <T> Optional<T> at(LiveTable<T> table, int index) {
    return index >= 0 && index < table.rows().size()
        ? Optional.of(table.rows().get(index))
        : Optional.empty();
  }

  private static final class NameCell extends TableCell<Integer, Name> {
    @Override
    protected void updateItem(@Nullable Name name, boolean empty) {
      super.updateItem(name, empty);
      setText(name == null ? null : name.text());
      setGraphic(name == null ? null : Widgets.swatch(name.kind().colour()));
    }
  }

  private static final class LinkCell extends TableCell<Integer, Link> {
    LinkCell(Consumer<CodeLine> openCode) {
      setOnMouseClicked(
          event -> {
            CodeLine line = getItem() == null ? null : getItem().line();
            if (line != null
                && event.getButton() == MouseButton.PRIMARY
                && event.getClickCount() == 1) {
              openCode.accept(line);
            }
          });
    }

    @Override
    protected void updateItem(@Nullable Link link, boolean empty) {
      super.updateItem(link, empty);
      setText(link == null ? null : link.text());
      boolean opens = link != null && link.line() != null;
      pseudoClassStateChanged(LINK, opens);
      // The number of the line is at the end, and must not be cut off.
      setTextOverrun(opens ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
    }
  }
}
