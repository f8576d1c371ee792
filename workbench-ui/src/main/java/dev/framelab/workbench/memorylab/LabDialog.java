package dev.framelab.workbench.memorylab;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.workbench.widgets.Dialogs;
import dev.framelab.workbench.widgets.Widgets;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** A form that stays open, saying why, until what it holds is usable. */
final class LabDialog {
  private static final KeyCombination ACCEPT = KeyCombination.valueOf("Shortcut+Enter");

  private LabDialog() {}

  /** Returns whether the user accepted the form. If {@code check} throws, the dialog stays open. */
  static boolean ask(Window owner, String title, String verb, Node form, Runnable check) {
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(owner);
    dialog.setTitle(title);
    dialog.setResizable(true);
    Label refusal = Widgets.named("lab-refusal", Widgets.paragraph("", "refusal"));
    refusal.setPrefWidth(0);
    refusal.setMaxWidth(Double.MAX_VALUE);
    VBox.setVgrow(form, Priority.ALWAYS);
    DialogPane pane = dialog.getDialogPane();
    pane.setContent(new VBox(8, form, refusal));
    new Dialogs(owner).style(pane);
    pane.getStylesheets().add(Parts.STYLE_SHEET);
    ButtonType accept = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
    pane.getButtonTypes().addAll(accept, ButtonType.CANCEL);
    Button button = (Button) pane.lookupButton(accept);
    button.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          try {
            check.run();
          } catch (BadInputException | MissingToolException e) {
            refusal.setText(e.getMessage());
            pane.getScene().getWindow().sizeToScene();
            event.consume();
          }
        });
    pane.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (ACCEPT.match(event)) {
            event.consume();
            button.fire();
          }
        });
    return dialog.showAndWait().filter(accept::equals).isPresent();
  }
}
