package dev.framelab.workbench.widgets;

import dev.framelab.probes.common.files.MissingToolException;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Opening a window. */
public final class Stages {
  private Stages() {}

  /** Explains what starting JavaFX has thrown. */
  public static MissingToolException cannotOpen(Throwable cause) {
    return new MissingToolException(
        "The window cannot open ("
            + cause.getMessage()
            + "). It needs a display, and on Linux GTK 3 (libgtk-3-0 libxtst6 libxxf86vm1)."
            + " 'framelab report' needs neither.");
  }

  /** Before the window shows. The size is cut to what the screen has. */
  public static void setSize(Stage stage, int wantedWidth, int wantedHeight) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    stage.setMinWidth(Math.min(900, screen.getWidth()));
    stage.setMinHeight(Math.min(560, screen.getHeight()));
    double width = Math.max(stage.getMinWidth(), Math.min(wantedWidth, screen.getWidth()));
    double height = Math.max(stage.getMinHeight(), Math.min(wantedHeight, screen.getHeight()));
    stage.setWidth(width);
    stage.setHeight(height);
    // Under some X11 window managers, JavaFX 21 shrinks a window to its minimum as it opens.
    stage
        .widthProperty()
        .addListener(
            new ChangeListener<>() {
              @Override
              public void changed(
                  ObservableValue<? extends Number> property, Number was, Number is) {
                if (is.doubleValue() < width - 20) {
                  property.removeListener(this);
                  if (is.doubleValue() <= stage.getMinWidth() + 20) {
                    Platform.runLater(
                        () -> {
                          stage.setWidth(width);
                          stage.setHeight(height);
                        });
                  }
                }
              }
            });
  }
}
