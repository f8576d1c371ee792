package dev.framelab.workbench.widgets;

import java.util.Arrays;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** A split pane whose dividers keep their share of it through resizes, until they are dragged. */
public final class ProportionalSplit extends SplitPane {
  private final double[] usual;
  private final double[] shares;
  private double laidOutFor;

  public ProportionalSplit(Orientation orientation, List<Node> items, double... shares) {
    usual = shares.clone();
    this.shares = shares.clone();
    setOrientation(orientation);
    getItems().setAll(items);
    getItems().addListener((InvalidationListener) unused -> laidOutFor = 0);
    addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (!event.isStillSincePress()) {
            System.arraycopy(getDividerPositions(), 0, this.shares, 0, getDividers().size());
          }
        });
  }

  /** Where the dividers stand, to three places. */
  public List<Double> shares() {
    return Arrays.stream(shares).mapToObj(share -> Math.round(share * 1000) / 1000.0).toList();
  }

  /** A list of the wrong length puts the dividers back where they began. */
  public void setShares(List<Double> next) {
    Arrays.setAll(shares, i -> next.size() == shares.length ? next.get(i) : usual[i]);
    laidOutFor = 0;
    requestLayout();
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    double length = getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
    if (length != laidOutFor) {
      laidOutFor = length;
      setDividerPositions(Arrays.copyOf(shares, getDividers().size()));
      super.layoutChildren();
    }
  }
}
