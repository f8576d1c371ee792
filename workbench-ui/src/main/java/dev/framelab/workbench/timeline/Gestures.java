package dev.framelab.workbench.timeline;

import dev.framelab.workbench.widgets.Widgets;
import javafx.scene.Cursor;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** Zooming, panning and picking, by pointer and by keyboard, the same on both timelines. */
final class Gestures {
  private static final double ZOOM_STEP = 1.4;

  private double lastX;

  /** What is zoomed. Places and distances are in the node's pixels. */
  interface Target {
    void zoom(double factor, double x);

    /** Positive is towards the newest. */
    void pan(double pixels);

    void click(double x, double y);

    /** Selects the frame that many after the selected one. */
    void move(int frames);

    void follow();

    String describe(double x, double y);
  }

  private Gestures() {}

  static void install(Region node, Target target) {
    Gestures drag = new Gestures();
    node.setCursor(Cursor.HAND);
    Widgets.onFirstHover(
        node,
        () -> {
          Tooltip tooltip = new Tooltip();
          tooltip.setShowDelay(Duration.millis(250));
          Tooltip.install(node, tooltip);
          node.setOnMouseMoved(
              event -> tooltip.setText(target.describe(event.getX(), event.getY())));
        });
    node.setOnScroll(
        event -> {
          if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            target.pan(-event.getDeltaX());
          } else {
            target.zoom(Math.pow(ZOOM_STEP, -event.getDeltaY() / 40), event.getX());
          }
          event.consume();
        });
    node.setOnMousePressed(
        event -> {
          drag.lastX = event.getX();
          node.requestFocus();
          event.consume(); // Or the scroll pane around it would take the focus.
        });
    node.setOnMouseDragged(
        event -> {
          if (!event.isStillSincePress()) {
            target.pan(drag.lastX - event.getX());
            drag.lastX = event.getX();
          }
        });
    node.setOnMouseClicked(
        event -> {
          if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
            target.click(event.getX(), event.getY());
          }
        });
    node.setOnKeyPressed(
        event -> {
          if (!event.isShortcutDown() && press(event.getCode(), target, node.getWidth())) {
            event.consume();
          }
        });
  }

  /** Comma and full stop stand in for the arrows, which a game may have declared as its own. */
  private static boolean press(KeyCode key, Target target, double width) {
    switch (key) {
      case LEFT, COMMA -> target.move(-1);
      case RIGHT, PERIOD -> target.move(1);
      case EQUALS, PLUS, ADD -> target.zoom(1 / ZOOM_STEP, width / 2);
      case MINUS, SUBTRACT -> target.zoom(ZOOM_STEP, width / 2);
      case PAGE_UP -> target.pan(-width / 2);
      case PAGE_DOWN -> target.pan(width / 2);
      case END -> target.follow();
      default -> {
        return false;
      }
    }
    return true;
  }
}
