package dev.framelab.workbench.widgets;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/**
 * A table whose rows are replaced many times a second. Its items are only row numbers, so that the
 * selection and the scroll position stay, and only the cells on show are worked out.
 *
 * @param <T> a row
 */
public final class LiveTable<T> {
  private final TableView<Integer> view = new TableView<>();
  private final ObjectProperty<Supplier<List<T>>> rows = new SimpleObjectProperty<>(List::of);
  private final Look look;

  public LiveTable(String id, Look look, String whenEmpty) {
    this.look = look;
    view.setId(id);
    view.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    view.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    view.setPlaceholder(Widgets.label(whenEmpty, "muted"));
    view.fixedCellSizeProperty().bind(look.textSize().multiply(2));
  }

  public TableView<Integer> view() {
    return view;
  }

  public List<T> rows() {
    return rows.get().get();
  }

  public void setRows(List<T> next) {
    // Behind a supplier, or the property would compare the two lists row by row.
    rows.set(() -> next);
    List<Integer> numbers = view.getItems();
    if (numbers.size() > next.size()) {
      view.getItems().remove(next.size(), numbers.size());
    } else if (numbers.size() < next.size()) {
      numbers.addAll(IntStream.range(numbers.size(), next.size()).boxed().toList());
    }
  }

  /**
   * Adds a column that is about so many letters wide. Its cells change only when the value does.
   */
  public <V> TableColumn<Integer, V> column(String heading, double letters, Function<T, V> value) {
    TableColumn<Integer, V> column = new TableColumn<>(heading);
    column.setSortable(false);
    column.setReorderable(false);
    column.minWidthProperty().bind(look.textSize().multiply(letters * 0.5));
    column.setPrefWidth(look.textSize().get() * letters * 0.62);
    column.setCellValueFactory(
        cell ->
            Bindings.createObjectBinding(
                () ->
                    cell.getValue() < rows().size()
                        ? value.apply(rows().get(cell.getValue()))
                        : null,
                rows));
    view.getColumns().add(column);
    return column;
  }

  public TableColumn<Integer, String> figures(
      String heading, double letters, Function<T, String> value) {
    TableColumn<Integer, String> column = column(heading, letters, value);
    column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
    column.maxWidthProperty().bind(look.textSize().multiply(letters * 0.7));
    return column;
  }
}
