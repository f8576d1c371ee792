package dev.framelab.workbench.handoff.view;

import atlantafx.base.theme.Styles;
import dev.framelab.workbench.handoff.Lab;
import dev.framelab.workbench.handoff.Side;
import dev.framelab.workbench.handoff.Walk;
import dev.framelab.workbench.widgets.Widgets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Everything that the user can press. A button shows its key. */
final class Controls {
  private final Consumer<Consumer<Walk>> change;
  private final Map<KeyCode, Consumer<Walk>> keys = new EnumMap<>(KeyCode.class);
  private final List<Consumer<Walk>> updates = new ArrayList<>();
  private final Node node;

  Controls(Consumer<Consumer<Walk>> change, Consumer<Lab> choose, Runnable saveFigure) {
    this.change = change;
    FlowPane labs = new FlowPane();
    for (Lab lab : Lab.ALL) {
      ToggleButton tab = choice(lab.name(), lab.title(), walk -> walk.lab().equals(lab));
      tab.setOnAction(event -> choose.accept(lab));
      Widgets.tip(tab, lab.name() + " (Ctrl+" + (Lab.ALL.indexOf(lab) + 1) + ")");
      tab.getStyleClass().add("bar-button");
      labs.getChildren().add(tab);
    }
    Button find = button("find", "Find the failure", KeyCode.F, Walk::findFailure, walk -> true);
    find.getStyleClass().add(Styles.ACCENT);
    FlowPane actions =
        new FlowPane(
            Widgets.row(0, version(false), version(true)),
            find,
            button("back", "Back", KeyCode.LEFT, Walk::back, walk -> !walk.taken().isEmpty()),
            button("next", "Next", KeyCode.RIGHT, Walk::next, walk -> !walk.ahead().isEmpty()),
            button("again", "Start again", KeyCode.HOME, Walk::startAgain, walk -> true),
            Widgets.button(
                "handoff-save",
                "Save figure…",
                "The shortest failing order, as SVG or PNG (Ctrl+E)",
                saveFigure));
    // A presenter's remote control sends these.
    keys.put(KeyCode.PAGE_DOWN, Walk::next);
    keys.put(KeyCode.PAGE_UP, Walk::back);
    keys.put(KeyCode.V, walk -> walk.setRight(!walk.isRight()));
    node = Widgets.named("handoff-controls", new VBox(labs, actions));
  }

  Node node() {
    return node;
  }

  Button runButton(Side side) {
    boolean first = side == Side.APPLICATION;
    return button(
        first ? "run-application" : "run-render",
        "Run its next line",
        first ? KeyCode.A : KeyCode.R,
        walk -> walk.run(side),
        walk -> walk.canRun(side));
  }

  /** It is on show only while there is something to find. */
  Button consequenceButton() {
    Button button =
        button(
            "consequence",
            "What can follow?",
            KeyCode.C,
            Walk::findConsequence,
            walk -> walk.ahead().isEmpty() && !walk.consequence().isEmpty());
    Widgets.showWhile(button, button.disableProperty().not());
    return button;
  }

  /** As a filter, or the arrows would move the focus and scroll instead. */
  void takeKeysFrom(Scene scene) {
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          Consumer<Walk> action = keys.get(event.getCode());
          if (action != null && !event.isShortcutDown() && !event.isAltDown()) {
            event.consume();
            change.accept(action);
          }
        });
  }

  void show(Walk walk) {
    updates.forEach(update -> update.accept(walk));
  }

  private ToggleButton version(boolean right) {
    ToggleButton button =
        choice(
            right ? "handoff-right" : "handoff-wrong",
            right ? "Right version" : "Wrong version",
            walk -> walk.isRight() == right);
    button.getStyleClass().add(right ? Styles.RIGHT_PILL : Styles.LEFT_PILL);
    button.setOnAction(event -> change.accept(walk -> walk.setRight(right)));
    showKey(button, KeyCode.V);
    updates.add(walk -> button.getGraphic().setVisible(walk.isRight() != right));
    return button;
  }

  private ToggleButton choice(String id, String text, Predicate<Walk> chosen) {
    ToggleButton button = Widgets.named(id, Widgets.fixed(new ToggleButton(text)));
    updates.add(walk -> button.setSelected(chosen.test(walk)));
    return button;
  }

  private Button button(
      String id, String text, KeyCode key, Consumer<Walk> action, Predicate<Walk> possible) {
    Button button = Widgets.button("handoff-" + id, text, () -> change.accept(action));
    showKey(button, key);
    keys.put(key, action);
    updates.add(walk -> button.setDisable(!possible.test(walk)));
    return button;
  }

  private static void showKey(ButtonBase button, KeyCode key) {
    String cap = key == KeyCode.LEFT ? "←" : key == KeyCode.RIGHT ? "→" : key.getName();
    button.setGraphic(Widgets.fixed(Widgets.label(cap, "keycap")));
  }
}
