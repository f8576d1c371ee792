package dev.framelab.workbench.window;

import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.workbench.games.GameCatalog;
import java.io.File;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;

/** Opens a model, a game or a capture that is dropped on the window. */
final class FileDrop {
  private FileDrop() {}

  static void install(Scene scene, GamePicker picker, Exporter exporter) {
    scene.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    scene.setOnDragDropped(
        event -> {
          List<File> files = event.getDragboard().getFiles();
          event.setDropCompleted(!files.isEmpty());
          if (!files.isEmpty()) {
            // The program that the file came from waits for the drop to end, so no dialog opens
            // yet.
            Platform.runLater(() -> open(files, picker, exporter));
          }
        });
  }

  /** A model is often dragged together with its materials and textures. */
  private static void open(List<File> files, GamePicker picker, Exporter exporter) {
    File file =
        files.stream()
            .filter(
                one -> GameCatalog.isFile(one.getPath()) || CaptureFile.isCapture(one.getPath()))
            .findFirst()
            .orElse(files.get(0));
    if (CaptureFile.isCapture(file.getPath())) {
      exporter.openCapture(file.toPath());
    } else {
      picker.open(file.toPath());
    }
  }
}
