package dev.framelab.engine.game;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.input.Key;

/**
 * A key that the game answers to while it is held. The workbench makes a toggle of each. Immutable,
 * so any thread may use it.
 *
 * @param label what holding the key does
 * @param key the key
 */
public record Control(String label, Key key) {
  /**
   * Makes a control.
   *
   * @param label what holding the key does
   * @param key the key
   */
  public Control {
    requireNonNull(label, "A control needs a label.");
    requireNonNull(key, "A control needs a key.");
  }
}
