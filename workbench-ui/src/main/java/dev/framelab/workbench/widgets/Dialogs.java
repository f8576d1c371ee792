package dev.framelab.workbench.widgets;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The window's dialogs. File dialogs start in the folder that was used last. */
public final class Dialogs {
  private final Stage owner;
  private File folder = new File("").getAbsoluteFile();

  public Dialogs(Stage owner) {
    this.owner = owner;
  }

  public Optional<Path> open(FileChooser chooser) {
    return choose(chooser, chooser::showOpenDialog);
  }

  public Optional<Path> save(FileChooser chooser) {
    return choose(chooser, chooser::showSaveDialog);
  }

  public void error(String title, String message) {
    dialog(Alert.AlertType.ERROR, title, text(message)).show();
  }

  public boolean confirm(String title, String question) {
    return ask(title, text(question));
  }

  public boolean ask(String title, Node content) {
    return dialog(Alert.AlertType.CONFIRMATION, title, content)
        .showAndWait()
        .filter(ButtonType.OK::equals)
        .isPresent();
  }

  private Optional<Path> choose(FileChooser chooser, Function<Window, @Nullable File> show) {
    if (folder.isDirectory()) {
      chooser.setInitialDirectory(folder);
    }
    File file = show.apply(owner);
    if (file == null) {
      return Optional.empty();
    }
    folder = requireNonNullElse(file.getParentFile(), folder);
    return Optional.of(file.toPath());
  }

  private Alert dialog(Alert.AlertType type, String title, Node content) {
    Alert alert = new Alert(type);
    alert.initOwner(owner);
    alert.setTitle(title);
    alert.setHeaderText(null);
    alert.setGraphic(null);
    alert.getDialogPane().setStyle(owner.getScene().getRoot().getStyle());
    alert.getDialogPane().setContent(content);
    return alert;
  }

  private static Label text(String message) {
    Label label = Widgets.paragraph(message);
    label.setMaxWidth(560);
    return label;
  }
}
