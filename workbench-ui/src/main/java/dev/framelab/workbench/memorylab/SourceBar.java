package dev.framelab.workbench.memorylab;

import atlantafx.base.theme.Styles;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Widgets;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The lab's tool bar, which chooses the C++, and below it what clang is doing or why it failed. */
final class SourceBar {
  private final CppModel model;
  private final CppActions actions;
  private final Window window;
  private final Consumer<Path> openDocument;
  private final Map<Config, ToggleButton> configs = new EnumMap<>(Config.class);
  private final CheckBox budgets = Widgets.named("lab-budgets", new CheckBox("Use as budgets"));
  private final Hyperlink saved = Widgets.named("lab-saved", new Hyperlink());
  private final Label message = Widgets.named("lab-activity", Widgets.paragraph(""));
  private final Button again;
  private final Button close;
  private final Button save;
  private final Button locate;
  private final Button dismiss;
  private final HBox banner;
  private final VBox node;

  SourceBar(
      CppModel model,
      CppActions actions,
      Session session,
      Window window,
      Consumer<Path> openDocument) {
    this.model = model;
    this.actions = actions;
    this.window = window;
    this.openDocument = openDocument;
    again =
        Widgets.button(
            "lab-again", "Measure again", "Read the code afresh (F5)", model::measureAgain);
    close =
        Widgets.button(
            "lab-close",
            "Back to sample",
            "Go back to the running game's C++ sizes",
            model::closeOwn);
    save =
        Widgets.button(
            "lab-save",
            "Save write-up…",
            "Your C++ as HTML, Markdown, JSON or CSV (Ctrl+S)",
            this::save);
    Widgets.tip(budgets, "Set the Java sizes against your C++ in the memory panel and the report");
    budgets.setOnAction(event -> model.useAsBudget(budgets.isSelected()));
    saved.setMnemonicParsing(false);
    Widgets.show(saved, false);
    FlowPane bar =
        new FlowPane(
            Parts.row(
                Widgets.button(
                    "lab-open-folder",
                    "Open project…",
                    "A folder of C++ (Ctrl+O)",
                    this::openFolder),
                Widgets.button(
                    "lab-open-file",
                    "Open file…",
                    "One header or source file (Ctrl+Shift+O)",
                    this::openFile),
                Widgets.button(
                    "lab-paste", "Paste…", "Paste or type C++ (Ctrl+Shift+V)", this::paste),
                again,
                close),
            Parts.row(
                configs(),
                Widgets.button(
                    "lab-options",
                    "Options…",
                    "Types, include folders, macros, capacity, and where clang is",
                    this::options)),
            budgets,
            Parts.row(save, saved));
    bar.getStyleClass().add("source-bar");

    locate = Widgets.button("lab-locate", "Locate clang…", this::options);
    dismiss = Widgets.button("lab-dismiss", "", model::dismiss);
    banner = Parts.row(message, Widgets.spacer(), locate, dismiss);
    node = new VBox(bar, banner);
    model.subject().addListener((property, was, is) -> Widgets.show(saved, false));
    model.subject().addListener((property, was, is) -> show());
    model.activity().addListener((property, was, is) -> show());
    session.ownCpp().addListener((property, was, is) -> show());
    show();
  }

  Node node() {
    return node;
  }

  Map<String, Runnable> shortcuts() {
    return Map.of(
        "Shortcut+O", this::openFolder,
        "Shortcut+Shift+O", this::openFile,
        "Shortcut+Shift+V", this::paste,
        "F5", model::measureAgain,
        "Shortcut+S", this::save);
  }

  private Node configs() {
    HBox both = new HBox();
    for (Config config : Config.values()) {
      ToggleButton button = Widgets.fixed(new ToggleButton(config.label()));
      button.setId("lab-" + config.name().toLowerCase(Locale.ROOT));
      button.getStyleClass().add(configs.isEmpty() ? Styles.LEFT_PILL : Styles.RIGHT_PILL);
      button.setOnAction(
          event -> {
            if (config != model.subject().get().config()
                || config != model.setup().options().config()) {
              model.setConfig(config);
            }
            show();
          });
      configs.put(config, button);
      both.getChildren().add(button);
    }
    return both;
  }

  private void show() {
    Subject subject = model.subject().get();
    CppModel.Activity activity = model.activity().get();
    // Debug or Release is selected to match the sizes on show, not those still being measured.
    configs.forEach((config, button) -> button.setSelected(config == subject.config()));
    again.setDisable(!model.canMeasureAgain());
    close.setDisable(subject.own() == null);
    save.setDisable(subject.own() == null);
    budgets.setDisable(!subject.canBeBudget() && !model.isBudget());
    budgets.setSelected(model.isBudget());

    boolean measuring = activity.state() == CppModel.State.MEASURING;
    Widgets.show(banner, activity.state() != CppModel.State.IDLE);
    banner.getStyleClass().setAll("row", "banner", measuring ? "working" : "failed");
    message.setText((measuring ? "" : "⚠ ") + activity.message());
    Widgets.show(locate, activity.state() == CppModel.State.NO_CLANG);
    dismiss.setText(measuring ? "Cancel" : "Dismiss");
  }

  private void openFolder() {
    actions.askForFolder(window).ifPresent(model::open);
  }

  private void openFile() {
    actions.askForFile(window).ifPresent(model::open);
  }

  private void paste() {
    actions.askForCode(window).ifPresent(model::open);
  }

  private void options() {
    OptionsForm.show(window, model);
  }

  private void save() {
    model
        .own()
        .flatMap(own -> actions.saveWriteUp(window, own))
        .ifPresent(
            file -> {
              saved.setText("Saved " + file.getFileName());
              saved.setOnAction(event -> openDocument.accept(file));
              Widgets.show(saved, true);
            });
  }
}
