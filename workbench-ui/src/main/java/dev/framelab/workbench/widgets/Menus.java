package dev.framelab.workbench.widgets;

import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/** Menu items with their shortcuts. */
public final class Menus {
  private Menus() {}

  /** The shortcut may be empty. */
  public static MenuItem item(String text, String shortcut, Runnable action) {
    MenuItem item = new MenuItem(text);
    if (!shortcut.isEmpty()) {
      item.setAccelerator(KeyCombination.keyCombination(shortcut));
    }
    item.setOnAction(event -> action.run());
    return item;
  }

  public static MenuItem check(String text, String shortcut, BooleanProperty state) {
    CheckMenuItem item = new CheckMenuItem(text);
    item.setAccelerator(KeyCombination.keyCombination(shortcut));
    item.selectedProperty().bindBidirectional(state);
    return item;
  }
}
