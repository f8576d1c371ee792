package dev.framelab.workbench.memorylab;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ByteMap.Span;
import dev.framelab.probes.common.sizes.Scopes;
import dev.framelab.probes.common.sizes.TypeFacts;
import dev.framelab.probes.memory.layout.CacheLines;
import dev.framelab.probes.memory.writeup.LayoutTables;
import dev.framelab.workbench.widgets.Exports;
import dev.framelab.workbench.widgets.Look;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableRow;
import javafx.scene.control.TreeTableView;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A type's members, in which a nested type opens to show its own. */
final class MemberTree {
  private static final int MOST_ROWS_SHOWN = 24;

  private final TreeTableView<Row> view = new TreeTableView<>(new TreeItem<>());
  private final Look look;

  private record Row(Span span, String saves) {}

  private MemberTree(Look look) {
    this.look = look;
  }

  static TreeTableView<?> of(TypeFacts type, List<Span> rows, Look look) {
    MemberTree tree = new MemberTree(look);
    TreeTableView<Row> view = tree.view;
    TypeFacts.Orders orders = type.orders();
    add(view.getRoot(), rows, orders == null ? Map.of() : orders.savings());
    tree.text("Member", 13, row -> LayoutTables.name(row.span()));
    tree.text("Type", 9, row -> Scopes.strip(row.span().type()));
    tree.figures("Offset", row -> Long.toString(row.span().offset()));
    tree.figures("Bytes", row -> Long.toString(row.span().bytes()));
    tree.figures("Line", row -> CacheLines.of(row.span().offset(), row.span().bytes()).label());
    if (orders != null) {
      tree.figures("Saves", Row::saves);
    }
    view.setId("lab-members-" + type.target().id());
    view.setShowRoot(false);
    view.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    view.setRowFactory(table -> new TipRow());
    view.setColumnResizePolicy(TreeTableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    view.fixedCellSizeProperty().bind(look.textSize().multiply(2));
    view.prefHeightProperty()
        .bind(
            Bindings.min(MOST_ROWS_SHOWN, view.expandedItemCountProperty())
                .add(1.1)
                .multiply(view.fixedCellSizeProperty()));
    view.setMinHeight(Region.USE_PREF_SIZE);
    view.setMaxHeight(Region.USE_PREF_SIZE);
    return Exports.picture(Exports.table(view, () -> LayoutTables.members(type)));
  }

  private static void add(TreeItem<Row> parent, List<Span> spans, Map<String, Long> savings) {
    for (Span span : spans) {
      Long saves = span.kind() == ByteMap.Kind.MEMBER ? savings.get(span.name()) : null;
      TreeItem<Row> item = new TreeItem<>(new Row(span, Objects.toString(saves, "")));
      add(item, span.parts(), Map.of());
      parent.getChildren().add(item);
    }
  }

  private TreeTableColumn<Row, String> text(
      String heading, double ems, Function<Row, String> value) {
    TreeTableColumn<Row, String> column = new TreeTableColumn<>(heading);
    column.setSortable(false);
    column.setReorderable(false);
    column.setPrefWidth(ems * look.textSize().get());
    column.setCellValueFactory(
        cell -> new ReadOnlyStringWrapper(value.apply(cell.getValue().getValue())));
    view.getColumns().add(column);
    return column;
  }

  private void figures(String heading, Function<Row, String> value) {
    TreeTableColumn<Row, String> column = text(heading, 4, value);
    column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
    int letters = Math.max(heading.length(), longest(view.getRoot(), value));
    column.minWidthProperty().bind(look.textSize().multiply(0.6 * letters + 0.7));
    column.maxWidthProperty().bind(column.minWidthProperty());
  }

  private static int longest(TreeItem<Row> parent, Function<Row, String> value) {
    return parent.getChildren().stream()
        .mapToInt(item -> Math.max(value.apply(item.getValue()).length(), longest(item, value)))
        .max()
        .orElse(0);
  }

  /** Gives the whole of a name or type that its column cuts short. */
  private static final class TipRow extends TreeTableRow<Row> {
    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      setTooltip(
          row == null || row.span().type().isEmpty()
              ? null
              : new Tooltip(row.span().name() + ": " + row.span().type()));
    }
  }
}
