package dev.framelab.workbench.game;

import dev.framelab.probes.run.model.Program;
import dev.framelab.workbench.session.HeldKeys;
import dev.framelab.workbench.widgets.Widgets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import javafx.css.PseudoClass;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;

/** A latching button for each of the game's controls. It is lit while the key is held too. */
final class Toggles extends FlowPane {
  private static final PseudoClass PENDING = PseudoClass.getPseudoClass("pending");

  private final Map<String, ToggleButton> buttons = new LinkedHashMap<>();
  private final HeldKeys keys;
  private List<Program.Toggle> controls = List.of();

  Toggles(HeldKeys keys) {
    this.keys = keys;
    getStyleClass().add("toggles");
    Widgets.show(this, false);
  }

  void setControls(List<Program.Toggle> next) {
    if (!next.equals(controls)) {
      controls = next;
      buttons.clear();
      next.forEach(control -> buttons.put(control.key(), button(control)));
      getChildren().setAll(buttons.values());
      Widgets.show(this, !next.isEmpty());
    }
  }

  /** Returns the keys that the game has not read yet, or nothing. */
  String update(Collection<String> held, Collection<String> read) {
    StringJoiner pending = new StringJoiner(", ");
    buttons.forEach(
        (key, button) -> {
          boolean unread = held.contains(key) != read.contains(key);
          button.setSelected(held.contains(key));
          button.pseudoClassStateChanged(PENDING, unread);
          if (unread) {
            pending.add(key);
          }
        });
    return pending.toString();
  }

  private ToggleButton button(Program.Toggle control) {
    ToggleButton button = new ToggleButton(control.label(), Widgets.label(control.key(), "keycap"));
    button.setId("toggle-" + control.key().toUpperCase(Locale.ROOT));
    button.setMnemonicParsing(false);
    Widgets.tip(button, "Hold " + control.key() + ", or click to latch it.");
    button.setOnAction(
        event -> {
          keys.toggleLatch(control.key());
          button.setSelected(keys.held().keys().contains(control.key()));
        });
    return button;
  }
}
