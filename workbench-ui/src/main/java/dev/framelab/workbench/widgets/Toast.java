package dev.framelab.workbench.widgets;

import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.stage.Window;
import javafx.util.Duration;

/** Says for a moment that something with no visible result was done. */
public final class Toast {
  private Toast() {}

  public static void show(Node near, String text) {
    if (near.getScene() == null) {
      return;
    }
    Window window = near.getScene().getWindow();
    Bounds place = near.localToScreen(near.getLayoutBounds());
    Tooltip toast = new Tooltip(text);
    toast.setAutoHide(true);
    toast.setHideOnEscape(false);
    toast.setConsumeAutoHidingEvents(false);
    toast.show(window, place.getMinX(), Math.max(window.getY(), place.getMinY() - 34));
    PauseTransition wait = new PauseTransition(Duration.seconds(1.6));
    wait.setOnFinished(event -> toast.hide());
    wait.play();
  }
}
