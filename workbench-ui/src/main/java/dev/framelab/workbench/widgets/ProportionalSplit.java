package dev.framelab.workbench.widgets;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** A split pane whose dividers keep their share of it through resizes, until they are dragged. */
public final class ProportionalSplit extends SplitPane {
  private final List<Node> all;
  private final double[] usual;
  private final double[] shares;
  private double[] suggested;
  private double laidOutFor;

  public ProportionalSplit(Orientation orientation, List<Node> items, double... shares) {
    all = List.copyOf(items);
    usual = shares.clone();
    suggested = usual;
    this.shares = shares.clone();
    setOrientation(orientation);
    getItems().setAll(items);

    getItems().addListener((InvalidationListener) unused -> laidOutFor = 0);
    addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (!event.isStillSincePress()
              && isOnOwnDivider(event)
              && getItems().size() == all.size()) {
            System.arraycopy(getDividerPositions(), 0, this.shares, 0, getDividers().size());
          }
        });
  }

  /**
   * Shows only the items that are wanted, here and in the splits inside. They share out the others'
   * room. It says whether any is left.
   */
  public boolean show(Predicate<Node> wanted) {
    List<Node> shown =
        all.stream()
            .filter(
                item ->
                    (!(item instanceof ProportionalSplit inner) || inner.show(wanted))
                        && wanted.test(item))
            .toList();
    // An item that stays is not taken out and put back, which would cost it the focus.
    getItems().retainAll(shown);
    shown.stream()
        .filter(item -> !getItems().contains(item))
        .forEach(item -> getItems().add(shown.indexOf(item), item));
    return !shown.isEmpty();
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

  /** Other places for the dividers, unless the user has moved them. An empty list ends that. */
  public void suggest(List<Double> places) {
    double[] next = places.isEmpty() ? usual : places.stream().mapToDouble(p -> p).toArray();
    if (!Arrays.equals(next, suggested)) {
      suggested = next;
      laidOutFor = 0;
      requestLayout();
    }
  }

  private boolean isOnOwnDivider(MouseEvent event) {
    return event.getTarget() instanceof Node target
        && Widgets.upFrom(target)
            .anyMatch(
                n -> equals(n.getParent()) && n.getStyleClass().contains("split-pane-divider"));
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    double length = getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
    if (length != laidOutFor) {
      laidOutFor = length;
      double[] ends = getItems().stream().mapToDouble(this::room).toArray();
      Arrays.parallelPrefix(ends, Double::sum);
      setDividerPositions(
          IntStream.range(0, getDividers().size())
              .mapToDouble(i -> ends[i] / ends[ends.length - 1])
              .toArray());
      super.layoutChildren();
    }
  }

  /** The share that an item has while all are shown. */
  private double room(Node item) {
    int index = all.indexOf(item);
    boolean moved =
        IntStream.range(0, shares.length).anyMatch(i -> Math.abs(shares[i] - usual[i]) > 0.003);
    double[] places = moved ? shares : suggested;
    return (index == places.length ? 1 : places[index]) - (index == 0 ? 0 : places[index - 1]);
  }
}
