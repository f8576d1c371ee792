package dev.framelab.workbench.widgets;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.OutputFile;
import dev.framelab.probes.run.model.Picture;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.transform.Transform;
import javafx.stage.FileChooser;

/** Takes a node's picture, and saves pictures. */
final class Pngs {
  private Pngs() {}

  /** On the theme's background, and without the focus ring, which lies outside the node. */
  static Image snapshot(Node node) {
    // Text and shapes are drawn afresh at twice the size, for print. A canvas would only blur.
    double screen = node.getScene().getWindow().getRenderScaleX();
    double scale = hasCanvas(node) ? screen : Math.max(2, screen);
    Bounds place = node.localToParent(node.getLayoutBounds());
    SnapshotParameters parameters = new SnapshotParameters();
    parameters.setFill(background(node));
    parameters.setTransform(Transform.scale(scale, scale));
    parameters.setViewport(
        new Rectangle2D(
            place.getMinX() * scale,
            place.getMinY() * scale,
            Math.max(1, place.getWidth() * scale),
            Math.max(1, place.getHeight() * scale)));
    return node.snapshot(parameters, null);
  }

  static void save(Node node, Image image) {
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] argb = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
    String name =
        Widgets.upFrom(node)
            .map(Node::getId)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse("picture");
    Dialogs dialogs = new Dialogs(node.getScene().getWindow());
    try {
      dialogs
          .saveAs("Save as PNG", name, List.of(new FileChooser.ExtensionFilter("PNG", "*.png")))
          .ifPresent(
              file -> {
                OutputFile.write(file, new Picture(width, height, argb)::writePng);
                Toast.show(node, "Saved " + file.getFileName());
              });
    } catch (BadInputException e) {
      dialogs.error("Cannot save the picture", String.valueOf(e.getMessage()));
    }
  }

  private static boolean hasCanvas(Node node) {
    return node instanceof Canvas
        || (node instanceof Parent parent
            && parent.getChildrenUnmodifiable().stream().anyMatch(Pngs::hasCanvas));
  }

  private static Color background(Node node) {
    return node.getScene().getRoot() instanceof Region root && root.getBackground() != null
        ? root.getBackground().getFills().stream()
            .map(BackgroundFill::getFill)
            .filter(Color.class::isInstance)
            .map(Color.class::cast)
            .findFirst()
            .orElse(Color.WHITE)
        : Color.WHITE;
  }
}
