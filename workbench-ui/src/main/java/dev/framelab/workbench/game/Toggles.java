package dev.framelab.workbench.game;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.game.Control;
import dev.framelab.engine.input.Key;
import dev.framelab.probes.analysis.KeyNames;
import dev.framelab.workbench.session.HeldKeys;
import dev.framelab.workbench.widgets.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import javafx.css.PseudoClass;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;

/** A latching button for each of the game's controls. It is lit while the key is held too. */
final class Toggles extends FlowPane {
  private static final PseudoClass PENDING = PseudoClass.getPseudoClass("pending");

  private final Map<Key, ToggleButton> buttons = new LinkedHashMap<>();
  private final HeldKeys keys;
  private List<Control> controls = List.of();

  Toggles(HeldKeys keys) {
    this.keys = keys;
    getStyleClass().add("toggles");
    Widgets.show(this, false);
  }

  void setControls(List<Control> next) {
    if (!next.equals(controls)) {
      controls = next;
      buttons.clear();
      next.forEach(control -> buttons.put(control.key(), button(control)));
      getChildren().setAll(buttons.values());
      Widgets.show(this, !next.isEmpty());
    }
  }

  /** Returns the keys that the game has not read yet, or nothing. */
  String update(long held, long read) {
    StringJoiner pending = new StringJoiner(", ");
    buttons.forEach(
        (key, button) -> {
          boolean unread = KeyMask.has(held ^ read, key);
          button.setSelected(KeyMask.has(held, key));
          button.pseudoClassStateChanged(PENDING, unread);
          if (unread) {
            pending.add(KeyNames.of(key));
          }
        });
    return pending.toString();
  }

  private ToggleButton button(Control control) {
    ToggleButton button =
        new ToggleButton(control.label(), Widgets.label(KeyNames.of(control.key()), "keycap"));
    button.setId("toggle-" + control.key());
    button.setMnemonicParsing(false);
    Widgets.tip(button, "Hold " + KeyNames.of(control.key()) + ", or click to latch it.");
    button.setOnAction(
        event -> {
          keys.toggleLatch(control.key());
          button.setSelected(keys.isHeld(control.key()));
        });
    return button;
  }
}
