package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.onFx;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.rendering.TinyModels;
import dev.framelab.workbench.settings.Preferences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
class ModelWindowTest {
  private static final int BACKGROUND = 0x333D4C;

  @TempDir Path folder;

  @BeforeAll
  static void startJavaFx() {
    Desktop.startJavaFx();
  }

  @Test
  void aModelIsOpenedFromTheMenuOrByADropAndABadOneLeavesTheWindowStanding() throws IOException {
    Path square = TinyModels.obj(Files.createDirectory(folder.resolve("my models")));
    Path empty = Files.createFile(folder.resolve("empty.fbx"));
    try (DrivenWindow window = DrivenWindow.of("empty")) {
      xdotool("key", "ctrl+shift+m");
      window.chooseFile("Open a model", empty);
      window.shows("#status-card", "empty.fbx", "The file is empty");

      drop(window, square.resolveSibling("four.png"), square);
      window.shows("#references-panel", "square.obj", "1 texture");
      // The square is seen for half of each orbit.
      eventually(() -> assertThat(isBackground(window.picture(0, 0.2))).isFalse());
      assertThat(isBackground(window.picture(0.95, 0.95))).isTrue();
      assertThat(onFx(window.stage::getTitle)).startsWith("square.obj");
      Preferences.LastGame last = Preferences.LastGame.of(onFx(window.session.game()::get));
      assertThat(GameCatalog.modelOf(last.findIn(new GameCatalog(List.of(), List.of(), null))))
          .contains(square);

      window.click("#stop");
      window.shows("#status-card", "Every reference count reached 0");
    }
  }

  @Test
  void draggingTurnsTheModelAndTheWheelZooms() throws IOException {
    try (DrivenWindow window = DrivenWindow.of(TinyModels.obj(folder).toString())) {
      // With the orbit stopped from the start, the square faces a little to the camera's left.
      window.click("#toggle-SPACE");
      eventually(() -> assertThat(onFx(() -> window.session.keys().held().keys())).isNotEmpty());
      long pid = window.enginePid();
      window.click("#restart");
      eventually(() -> assertThat(window.engine().filter(next -> next.pid() != pid)).isPresent());
      window.running();
      eventually(() -> assertThat(isBackground(window.picture(0, 0.2))).isFalse());
      eventually(() -> assertThat(isBackground(window.picture(0, 0.95))).isTrue());

      window.moveTo(window.place("#viewport", -0.4, 0));
      xdotool("click", "--repeat", "6", "4");
      eventually(() -> assertThat(isBackground(window.picture(0, 0.95))).isFalse());

      // Turned far enough, it shows its back, which is not drawn.
      xdotool("mousedown", "1");
      eventually(
          () -> {
            xdotool("mousemove_relative", "8", "0");
            assertThat(isBackground(window.picture(0, 0.2))).isTrue();
          });
      xdotool("mouseup", "1");
    }
  }

  /** A driver may round the clear colour's blue either way. */
  private static boolean isBackground(int rgb) {
    return (rgb & ~1) == BACKGROUND;
  }

  /** Drags files with the real pointer, from a small window that stands for a file manager. */
  private static void drop(DrivenWindow window, Path... files) {
    AtomicBoolean arrived = new AtomicBoolean();
    AtomicBoolean lifted = new AtomicBoolean();
    Pane icon = new Pane();
    icon.setOnDragDetected(
        event -> {
          icon.startDragAndDrop(TransferMode.COPY)
              .setContent(Map.of(DataFormat.FILES, Stream.of(files).map(Path::toFile).toList()));
          lifted.set(true);
        });
    Stage manager =
        onFx(
            () -> {
              EventHandler<DragEvent> notice = event -> arrived.set(true);
              window.stage.getScene().addEventFilter(DragEvent.DRAG_OVER, notice);
              Stage stage = new Stage(StageStyle.UNDECORATED);
              stage.setScene(new Scene(icon, 120, 120));
              stage.setAlwaysOnTop(true);
              stage.show();
              return stage;
            });
    eventually(
        () -> {
          window.moveTo(onFx(() -> DrivenWindow.centre(icon)));
          assertThat(onFx(icon::isHover)).isTrue();
        });
    xdotool("mousedown", "1");
    xdotool("mousemove_relative", "30", "0");
    eventually(() -> assertThat(lifted).isTrue());
    Point2D target = window.place("#viewport", -0.8, 0.8);
    eventually(
        () -> {
          window.moveTo(target);
          xdotool("mousemove_relative", "2", "0");
          assertThat(arrived).isTrue();
        });
    Desktop.awaitPulse();
    xdotool("mouseup", "1");
    eventually(() -> assertThat(onFx(window.stage::getTitle)).doesNotStartWith("empty"));
    onFx(
        () -> {
          manager.close();
          return null;
        });
  }
}
