package dev.framelab.benchmarks.windows;

import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;

/** A window of the workbench's size with one rectangle in it. */
public final class BareWindow extends Application {
  @Override
  public void start(Stage stage) {
    stage.setScene(new Scene(new Pane(new Rectangle(1440, 900, Color.web("#000040")))));
    // Under some X11 window managers, JavaFX 21 shrinks a window to its minimum as it opens.
    stage.setMinWidth(1440);
    stage.setMinHeight(900);
    stage.show();
  }
}
