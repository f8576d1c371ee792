package dev.framelab.workbench.widgets;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.scene.image.Image;
import javafx.stage.Stage;

/** FrameLab's icon: two frames, one being filled behind the one that is drawn. */
public final class AppIcon {
  private static final List<Integer> SIZES = List.of(16, 32, 48, 128);

  private AppIcon() {}

  /** Its dialogs then have it too. */
  public static void giveTo(Stage stage) {
    for (int size : SIZES) {
      String name = "icon-" + size + ".png";
      stage
          .getIcons()
          .add(new Image(requireNonNull(AppIcon.class.getResource(name)).toExternalForm()));
    }
  }
}
