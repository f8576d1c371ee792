package dev.framelab.workbench.panels;

import dev.framelab.probes.run.analysis.AssetTree;
import dev.framelab.workbench.widgets.Widgets;
import java.util.Objects;
import java.util.function.IntConsumer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableIntegerValue;
import javafx.scene.control.TableCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** An asset's name, set in below its holder. A holder has an arrow that opens and closes it. */
final class AssetLineCell extends TableCell<Integer, AssetLineCell.Entry> {
  private final ObservableIntegerValue selected;
  private final IntConsumer toggleRow;
  private final InvalidationListener onSelection = unused -> mark();

  /** What a cell shows. Where no asset holds another, no room is left for arrows. */
  record Entry(AssetCell.Name name, boolean flat, int depth, boolean holds, boolean open) {
    static Entry of(AssetTree.Line line, boolean flat) {
      return new Entry(
          AssetCell.Name.of(line.row()), flat, line.depth(), line.holds(), line.open());
    }
  }

  AssetLineCell(ObservableIntegerValue selected, IntConsumer toggleRow) {
    this.selected = selected;
    this.toggleRow = toggleRow;
    selected.addListener(new WeakInvalidationListener(onSelection));
  }

  @Override
  protected void updateItem(@Nullable Entry entry, boolean empty) {
    boolean same = Objects.equals(entry, getItem());
    super.updateItem(entry, empty);
    if (!same) {
      setText(entry == null ? null : entry.name().text());
      setGraphic(entry == null ? null : lead(entry));
      mark();
    }
  }

  private HBox lead(Entry entry) {
    HBox lead = Widgets.row(0);
    for (int level = 0; level <= entry.depth() && !entry.flat(); level++) {
      StackPane step = new StackPane();
      step.getStyleClass().add("tree-step");
      if (level < entry.depth()) {
        step.getChildren().add(Widgets.shape("tree-line"));
      } else if (entry.holds()) {
        step.setId("holder-" + entry.name().id());
        step.getChildren().add(Widgets.shape("tree-arrow"));
        step.setRotate(entry.open() ? 90 : 0);
        step.setPickOnBounds(true);
        step.setOnMouseClicked(
            event -> {
              toggleRow.accept(getIndex());
              event.consume();
            });
      }
      lead.getChildren().add(step);
    }
    lead.getChildren().add(Widgets.swatch(entry.name().colour()));
    return lead;
  }

  private void mark() {
    int id = selected.get();
    pseudoClassStateChanged(AssetCell.CHOSEN, getItem() != null && getItem().name().id() == id);
  }
}
