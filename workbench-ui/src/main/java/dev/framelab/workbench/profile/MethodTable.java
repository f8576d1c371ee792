package dev.framelab.workbench.profile;

import dev.framelab.probes.run.analysis.Cost;
import dev.framelab.probes.run.analysis.MethodTime;
import dev.framelab.probes.run.analysis.Work;
import dev.framelab.workbench.widgets.LiveTable;
import dev.framelab.workbench.widgets.Look;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** The table of methods, which a click on a heading sorts. */
final class MethodTable {
  private static final double ALL_COLUMNS_EMS = 54;

  private final LiveTable<MethodTime> table;
  private final Map<TableColumn<Integer, ?>, Comparator<MethodTime>> orders = new HashMap<>();
  private List<MethodTime> methods = List.of();

  /** The action gets the selected row's work, or null when none is selected. */
  MethodTable(Look look, Consumer<@Nullable Work> onSelection) {
    table = new LiveTable<>("methods", look, "");
    sortable(
        Cells.names(table, "Method", row -> new Cells.Name(row.work().label(), row.work().kind())),
        Comparator.comparing(row -> row.work().label(), String.CASE_INSENSITIVE_ORDER));
    TableColumn<Integer, ?> self = costColumns("Self ms", MethodTime::self);
    costColumns("Total ms", MethodTime::total);
    TableColumn<Integer, ?> line = Cells.lines(table, "Hottest line", 20, MethodTime::line);
    // In a narrow table the names need its room more, and a double click still opens the line.
    line.visibleProperty()
        .bind(view().widthProperty().greaterThan(look.textSize().multiply(ALL_COLUMNS_EMS)));
    sortable(
        line,
        Comparator.<MethodTime, String>comparing(row -> row.line() == null ? "" : row.line().file())
            .thenComparingInt(row -> row.line() == null ? 0 : row.line().line()));
    Cells.squeezeWhenNarrow(table, look);
    view()
        .setSortPolicy(
            unused -> {
              sort();
              return true;
            });
    self.setSortType(TableColumn.SortType.DESCENDING);
    view().getSortOrder().add(self);
    view()
        .getSelectionModel()
        .selectedIndexProperty()
        .addListener((property, was, is) -> onSelection.accept(selected().orElse(null)));
  }

  TableView<Integer> view() {
    return table.view();
  }

  void show(Subject subject) {
    Cells.sayWhenEmpty(table, subject.profile().frames() == 0 ? "" : "No method was sampled.");
    methods = subject.methods();
    sort();
  }

  /** The selection stays with its method, wherever that row goes. */
  private void sort() {
    Comparator<MethodTime> order = Comparator.comparingInt(unused -> 0);
    for (TableColumn<Integer, ?> column : view().getSortOrder()) {
      Comparator<MethodTime> rising = orders.getOrDefault(column, order);
      boolean falls = column.getSortType() == TableColumn.SortType.DESCENDING;
      order = order.thenComparing(falls ? rising.reversed() : rising);
    }
    Optional<Work> selected = selected();
    List<MethodTime> rows = methods.stream().sorted(order).toList();
    table.setRows(rows);
    int row = selected.map(rows.stream().map(MethodTime::work).toList()::indexOf).orElse(-1);
    if (row < 0) {
      view().getSelectionModel().clearSelection();
    } else {
      view().getSelectionModel().select(row);
    }
  }

  private Optional<Work> selected() {
    return Cells.selected(table).map(MethodTime::work);
  }

  /** Adds the columns of a time and of its samples, and returns the first. */
  private TableColumn<Integer, ?> costColumns(String heading, Function<MethodTime, Cost> cost) {
    TableColumn<Integer, ?> time = table.figures(heading, 13, row -> cost.apply(row).msText());
    sortable(time, Comparator.comparingDouble(row -> cost.apply(row).ms()));
    TableColumn<Integer, ?> samples =
        table.figures("Samples", 13, row -> cost.apply(row).samplesText());
    samples.maxWidthProperty().bind(view().fixedCellSizeProperty().multiply(4.8));
    sortable(samples, Comparator.comparingInt(row -> cost.apply(row).samples()));
    return time;
  }

  private void sortable(TableColumn<Integer, ?> column, Comparator<MethodTime> rising) {
    column.setSortable(true);
    orders.put(column, rising);
  }
}
