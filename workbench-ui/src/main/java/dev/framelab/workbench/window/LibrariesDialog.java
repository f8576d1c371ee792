package dev.framelab.workbench.window;

import atlantafx.base.theme.Styles;
import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.workbench.widgets.Dialogs;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Lets the user say which Java packages are libraries, and which are the user's own code. */
final class LibrariesDialog {
  private static final int WIDTH_EMS = 44;

  private LibrariesDialog() {}

  /** A list that is refused stays on show, with the reason. */
  static void edit(ObjectProperty<OwnCode> ownCode, Dialogs dialogs) {
    TextField libraries = field("more-libraries", ownCode.get().libraries());
    TextField claimed = field("own-packages", ownCode.get().claimed());
    Label refusal = Widgets.named("libraries-refusal", Widgets.paragraph("", Styles.DANGER));
    VBox form =
        new VBox(
            8,
            Widgets.paragraph(
                "FrameLab passes over libraries as it looks for your line and your classes. Separate packages with commas. A change holds from the game's next start."),
            labelFor(libraries, "_More libraries, such as com.acme.physics"),
            libraries,
            labelFor(claimed, "_Your own code inside a library, such as org.lwjgl.demo"),
            claimed,
            refusal,
            Widgets.paragraph(
                "Known libraries: " + String.join(", ", OwnCode.KNOWN.stream().sorted().toList()),
                "muted",
                "small"));
    form.setStyle("-fx-pref-width: " + WIDTH_EMS + "em;");
    Platform.runLater(libraries::requestFocus);
    dialogs.ask(
        "Libraries",
        form,
        () -> {
          try {
            ownCode.set(new OwnCode(names(libraries), names(claimed)));
            return true;
          } catch (BadInputException e) {
            refusal.setText(e.getMessage());
            return false;
          }
        });
  }

  private static TextField field(String id, List<String> names) {
    return Widgets.named(id, new TextField(String.join(", ", names)));
  }

  private static Label labelFor(TextField field, String text) {
    Label label = Widgets.label(text, "strong");
    label.setMnemonicParsing(true);
    label.setLabelFor(field);
    return label;
  }

  private static List<String> names(TextField field) {
    return Stream.of(field.getText().split("[,\\s]+")).filter(name -> !name.isEmpty()).toList();
  }
}
