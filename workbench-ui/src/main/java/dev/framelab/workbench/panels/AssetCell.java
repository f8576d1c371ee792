package dev.framelab.workbench.panels;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.workbench.widgets.Widgets;
import java.util.Objects;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableIntegerValue;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;

/** An asset's name with its colour, marked while that asset is the selected one. */
public final class AssetCell extends TableCell<Integer, AssetCell.Name> {
  public static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final ObservableIntegerValue selected;
  private final InvalidationListener onSelection = unused -> mark();

  /** What a cell shows. */
  public record Name(int id, String text, String colour) {
    /** For a row that has no asset. */
    public static final Name NONE = new Name(Integer.MIN_VALUE, "", "transparent");

    public static Name of(AssetRow row) {
      return new Name(row.asset().id(), row.asset().name(), row.colour());
    }

    /** For what a pair is drawn with, which may be a material. */
    public static Name ofLook(Analysis analysis, AssetRow row) {
      return new Name(row.asset().id(), analysis.assetFigures().lookName(row), row.colour());
    }
  }

  public AssetCell(ObservableIntegerValue selected) {
    this.selected = selected;
    selected.addListener(new WeakInvalidationListener(onSelection));
  }

  @Override
  protected void updateItem(@Nullable Name name, boolean empty) {
    boolean same = Objects.equals(name, getItem());
    super.updateItem(name, empty);
    if (same) {
      return;
    }
    setText(name == null ? null : name.text());
    setGraphic(name == null ? null : Widgets.swatch(name.colour()));
    mark();
  }

  private void mark() {
    int id = selected.get();
    pseudoClassStateChanged(CHOSEN, getItem() != null && getItem().id() == id);
  }
}
