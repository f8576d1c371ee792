package dev.framelab.workbench.widgets;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import java.util.List;
import javafx.scene.image.Image;
import javafx.stage.Stage;

/** FrameLab's icon: two frames, one being filled behind the one that is drawn. */
public final class AppIcon {
  private static final List<Integer> SIZES = List.of(16, 32, 48, 128);

  private AppIcon() {}

  /** Gives a window the icon, which that window's dialogs then inherit. */
  public static void giveTo(Stage stage) {
    for (int size : SIZES) {
      URL icon = requireNonNull(AppIcon.class.getResource("icon-" + size + ".png"));
      stage.getIcons().add(new Image(icon.toExternalForm()));
    }
  }
}
