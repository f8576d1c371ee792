package dev.framelab.workbench.inspector;

import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.run.model.Picture;
import dev.framelab.workbench.widgets.Exports;
import dev.framelab.workbench.widgets.Images;
import dev.framelab.workbench.widgets.Widgets;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** A picture that is fitted into its room unsmoothed, and says which pixel is under the pointer. */
final class InspectedPicture extends VBox {
  private final Canvas canvas = Widgets.named("inspected-picture", new Canvas());
  private final Label readout = Widgets.label(" ", "muted", "small", "padded");
  private final Pane room = new Pane(canvas);
  private Picture picture = new Picture(1, 1, new int[1]);
  private Image image = Images.of(picture);
  private Command.Pixel cursor = new Command.Pixel(-1, -1);

  InspectedPicture(Consumer<Command.Pixel> onPick) {
    canvas.setManaged(false);
    canvas.setCursor(Cursor.CROSSHAIR);
    canvas.setOnMouseMoved(event -> point(event.getX() / scale(), event.getY() / scale()));
    canvas.setOnMouseClicked(
        event -> {
          if (event.getButton() == MouseButton.PRIMARY) {
            point(event.getX() / scale(), event.getY() / scale());
            onPick.accept(cursor);
          }
        });
    room.setAccessibleText(
        "The picture. Arrows move the cursor, with Shift faster; Enter selects the draw under it.");
    room.setOnKeyPressed(event -> press(event, onPick));
    room.layoutBoundsProperty().addListener((property, was, is) -> paint());
    room.focusVisibleProperty().addListener((property, was, is) -> paint());
    Exports.picture(room, () -> image);
    readout.setId("pixel");
    VBox.setVgrow(room, Priority.ALWAYS);
    getChildren().addAll(room, readout);
  }

  void show(Picture next) {
    picture = next;
    image = Images.of(next);
    if (cursor.x() < 0) {
      point(next.width() / 2.0, next.height() / 2.0);
    }
    point(cursor.x(), cursor.y());
    paint();
  }

  private void press(KeyEvent event, Consumer<Command.Pixel> onPick) {
    int step = event.isShiftDown() ? 20 : 1;
    switch (event.getCode()) {
      case LEFT -> point(cursor.x() - step, cursor.y());
      case RIGHT -> point(cursor.x() + step, cursor.y());
      case UP -> point(cursor.x(), cursor.y() - step);
      case DOWN -> point(cursor.x(), cursor.y() + step);
      case ENTER -> onPick.accept(cursor);
      default -> {
        return;
      }
    }
    event.consume();
    paint();
  }

  private void point(double x, double y) {
    cursor =
        new Command.Pixel(
            (int) Math.max(0, Math.min(picture.width() - 1, x)),
            (int) Math.max(0, Math.min(picture.height() - 1, y)));
    int rgb = picture.rgb(cursor.x(), cursor.y());
    readout.setText(
        "Pixel (%s, %s) is (%s, %s, %s). Click one to select the draw that made it."
            .formatted(cursor.x(), cursor.y(), rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF));
  }

  private double scale() {
    return Math.min(room.getWidth() / picture.width(), room.getHeight() / picture.height());
  }

  private void paint() {
    canvas.setWidth(Math.max(1, Math.floor(picture.width() * scale())));
    canvas.setHeight(Math.max(1, Math.floor(picture.height() * scale())));
    canvas.relocate(
        Math.floor((room.getWidth() - canvas.getWidth()) / 2),
        Math.floor((room.getHeight() - canvas.getHeight()) / 2));
    GraphicsContext g = canvas.getGraphicsContext2D();
    g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    // Shrunk without smoothing, a wireframe's thin lines would break up.
    g.setImageSmoothing(scale() < 1);
    g.drawImage(image, 0, 0, canvas.getWidth(), canvas.getHeight());
    if (room.isFocusVisible()) {
      g.setStroke(Color.CYAN);
      g.strokeOval((cursor.x() + 0.5) * scale() - 6, (cursor.y() + 0.5) * scale() - 6, 12, 12);
    }
  }
}
