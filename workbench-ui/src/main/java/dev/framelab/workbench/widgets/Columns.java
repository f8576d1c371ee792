package dev.framelab.workbench.widgets;

import java.util.stream.DoubleStream;
import javafx.geometry.HPos;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The widths of a grid's columns. */
public final class Columns {
  private Columns() {}

  /** A grid whose columns are equally wide, whatever they hold. */
  public static GridPane equal(int count) {
    return shares(DoubleStream.generate(() -> 100.0 / count).limit(count).toArray());
  }

  /** A grid whose columns have these percentages of its width, whatever they hold. */
  public static GridPane shares(double... percentages) {
    GridPane grid = new GridPane();
    for (double percentage : percentages) {
      ColumnConstraints share = new ColumnConstraints();
      share.setPercentWidth(percentage);
      grid.getColumnConstraints().add(share);
    }
    return grid;
  }

  /** As wide as what it holds. */
  public static ColumnConstraints snug(HPos side) {
    double own = Region.USE_PREF_SIZE;
    return new ColumnConstraints(own, Region.USE_COMPUTED_SIZE, own, Priority.NEVER, side, false);
  }

  /** It shares the spare width equally with the others of its kind. */
  public static ColumnConstraints stretching(double least) {
    return new ColumnConstraints(least, least, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
  }
}
