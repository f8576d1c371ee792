package dev.framelab.workbench.game;

import dev.framelab.probes.capture.LatestPicture;
import dev.framelab.probes.capture.Picture;
import dev.framelab.workbench.session.Session;
import java.util.Objects;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Shows the engine's picture, one of its pixels to each of the screen's. */
final class Viewport extends Region {
  private final ImageView view = new ImageView();
  private final Session session;
  private @Nullable LatestPicture source;
  private long version;

  Viewport(Session session) {
    this.session = session;
    setId("viewport");
    setFocusTraversable(true);
    setAccessibleText("The game's picture. Keys go to the game.");
    setOnMousePressed(event -> requestFocus());
    view.setManaged(false);
    getChildren().add(view);
  }

  /** Called every pulse, which also catches a move to a screen of another scale. */
  void update() {
    if (getWidth() >= 1 && getHeight() >= 1) {
      session.setPictureSize(pixels(getWidth()), pixels(getHeight()));
    }
    LatestPicture latest = session.engine().map(engine -> engine.capture().picture()).orElse(null);
    if (!Objects.equals(latest, source)) {
      source = latest;
      version = 0;
      view.setImage(null);
    }
    if (latest != null && latest.version() != version) {
      version = latest.version();
      latest.read(this::copy);
    }
  }

  private void copy(Picture picture) {
    WritableImage image = (WritableImage) view.getImage();
    if (image == null
        || image.getWidth() != picture.width()
        || image.getHeight() != picture.height()) {
      image = new WritableImage(picture.width(), picture.height());
      view.setImage(image);
      requestLayout();
    }
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            picture.width(),
            picture.height(),
            PixelFormat.getIntArgbPreInstance(),
            picture.argb(),
            0,
            picture.width());
  }

  @Override
  protected void layoutChildren() {
    Image image = view.getImage();
    if (image == null) {
      return;
    }
    // A picture of another size, during a resize or after the engine has gone, is fitted in.
    double fit =
        Math.min(pixels(getWidth()) / image.getWidth(), pixels(getHeight()) / image.getHeight())
            / scale();
    view.setFitWidth(Math.max(1, image.getWidth() * fit));
    view.setFitHeight(Math.max(1, image.getHeight() * fit));
    view.relocate(
        snapPositionX((getWidth() - view.getFitWidth()) / 2),
        snapPositionY((getHeight() - view.getFitHeight()) / 2));
  }

  private int pixels(double length) {
    return (int) Math.round(length * scale());
  }

  private double scale() {
    return getScene() == null || getScene().getWindow() == null
        ? 1
        : getScene().getWindow().getRenderScaleX();
  }
}
