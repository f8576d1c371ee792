package dev.framelab.workbench.watch;

import atlantafx.base.theme.Styles;
import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.sources.stream.JavaAgent;
import dev.framelab.workbench.session.Launch;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.settings.Preferences;
import dev.framelab.workbench.widgets.Columns;
import dev.framelab.workbench.widgets.Dialogs;
import dev.framelab.workbench.widgets.Exports;
import dev.framelab.workbench.widgets.Widgets;
import java.io.File;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;

/** The ways to start a Java game: by a command, from an IDE, or on FrameLab's engine. */
final class JavaPage extends VBox {
  private final ObjectProperty<Preferences.LastCommand> command =
      new SimpleObjectProperty<>(Preferences.LastCommand.NONE);
  private final TextField line = Widgets.named("java-command", new TextField());
  private final TextField folder = Widgets.named("java-folder", new TextField());
  private final Label problem = Widgets.named("java-problem", Widgets.paragraph("", Styles.DANGER));
  private final Session session;
  private final Dialogs dialogs;

  JavaPage(Session session, Dialogs dialogs, Runnable engineGame) {
    this.session = session;
    this.dialogs = dialogs;
    setId("java-page");
    getStyleClass().add("step-list");
    CheckBox trace =
        Widgets.checkBox("java-trace", "Trace every allocation to its line, which slows the game");
    trace.selectedProperty().bindBidirectional(session.tracing());
    Label engine = Widgets.paragraph("Is your game written for FrameLab's own engine?", "muted");
    Button open = Widgets.button("java-engine", "Open its file…", engineGame);
    getChildren()
        .addAll(
            Widgets.paragraph(
                "Watch any LWJGL 3, libGDX or jMonkeyEngine game, with no change to its code or its build."),
            commandBox(),
            ideBox(),
            trace,
            Widgets.row(14, engine, Widgets.spacer(), open));
    command.addListener((property, was, is) -> fillIn(is));
    fillIn(command.get());
    visibleProperty().addListener((property, was, is) -> Platform.runLater(line::requestFocus));
  }

  ObjectProperty<Preferences.LastCommand> command() {
    return command;
  }

  private Node commandBox() {
    line.setPromptText("java -jar game.jar,  mvn exec:exec,  ./gradlew lwjgl3:run");
    line.setOnAction(event -> run());
    folder.setOnAction(event -> run());
    Button jar = Widgets.button("java-jar", "Choose a jar…", this::chooseJar);
    Button browse = Widgets.button("java-browse", "Choose a folder…", this::chooseFolder);
    Button run = Widgets.button("java-run", "Run and watch", this::run);
    run.getStyleClass().add(Styles.ACCENT);
    run.disableProperty().bind(line.textProperty().map(String::isBlank));
    Widgets.showWhile(problem, problem.textProperty().isNotEmpty());
    GridPane form = new GridPane(10, 8);
    form.getColumnConstraints().addAll(Columns.snug(HPos.LEFT), Columns.stretching(100));
    form.addRow(0, labelFor(line, "Command"), line, jar);
    form.addRow(1, labelFor(folder, "Working folder"), folder, browse);
    form.add(Widgets.row(14, run, problem), 1, 2, 2, 1);
    jar.setMaxWidth(Double.MAX_VALUE);
    return Steps.box("A", "Let FrameLab start it", line.textProperty().isNotEmpty(), form);
  }

  private Node ideBox() {
    Label options = Widgets.named("java-agent", Widgets.paragraph("", "listing", "copyable"));
    options.textProperty().bind(session.tracing().map(JavaPage::agentLine));
    options.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(options, Priority.ALWAYS);
    Button copy =
        Widgets.button("java-copy", "Copy", () -> Exports.copyText(options, options.getText()));
    return Steps.box(
        "B",
        "Or start it from your IDE",
        line.textProperty().isEmpty(),
        Widgets.paragraph(
            "Add this line to the VM options of the game's run configuration. It can stay there: while FrameLab is not waiting, the game runs unwatched."),
        Widgets.row(10, options, copy),
        Widgets.paragraph(
            "FrameLab is waiting for your game, and will pick up each of its runs.", "strong"));
  }

  private static String agentLine(boolean traced) {
    try {
      return JavaAgent.line(traced);
    } catch (MissingToolException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private static Label labelFor(TextField field, String text) {
    Label label = Widgets.label(text);
    label.setLabelFor(field);
    return label;
  }

  private void fillIn(Preferences.LastCommand last) {
    line.setText(last.line());
    folder.setText(last.folder().isEmpty() ? new File("").getAbsolutePath() : last.folder());
  }

  private void chooseJar() {
    dialogs
        .open("Open the game's jar", new ExtensionFilter("Jar", "*.jar"))
        .ifPresent(
            jar -> {
              line.setText(Launch.lineFor(jar));
              folder.setText(String.valueOf(jar.getParent()));
              run();
            });
  }

  private void chooseFolder() {
    dialogs
        .openFolder("Open the game's working folder")
        .ifPresent(chosen -> folder.setText(chosen.toString()));
  }

  private void run() {
    String typed = line.getText().strip();
    File where = new File(folder.getText().strip()).getAbsoluteFile();
    problem.setText(where.isDirectory() ? "" : "There is no folder " + where + ".");
    if (typed.isEmpty() || !where.isDirectory()) {
      return;
    }
    try {
      session.watch(Launch.typed(typed, where.toPath()));
      command.set(new Preferences.LastCommand(typed, where.getPath()));
    } catch (BadInputException | MissingToolException e) {
      problem.setText(e.getMessage());
    }
  }
}
