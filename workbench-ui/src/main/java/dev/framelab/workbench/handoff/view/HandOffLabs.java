package dev.framelab.workbench.handoff.view;

import dev.framelab.workbench.handoff.Lab;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Menus;
import javafx.scene.control.Menu;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The workbench's way into the hand-off labs, whose window is made when it is first wanted. */
public final class HandOffLabs {
  private final Look look;
  private @Nullable HandOffWindow window;

  public HandOffLabs(Stage workbench, Look look) {
    this.look = look;
    workbench.addEventHandler(
        WindowEvent.WINDOW_HIDDEN,
        event -> {
          if (window != null) {
            window.close();
          }
        });
  }

  public Menu menu() {
    Menu menu = new Menu("The _hand-off done wrong");
    for (Lab lab : Lab.ALL) {
      String keys = menu.getItems().isEmpty() ? "Shortcut+Shift+H" : "";
      menu.getItems().add(Menus.item(lab.title(), keys, () -> show(lab)));
    }
    return menu;
  }

  private void show(Lab lab) {
    if (window == null) {
      window = new HandOffWindow(new Stage(), look);
    }
    window.show(lab);
  }
}
