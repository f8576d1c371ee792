package dev.framelab.workbench.window;

import atlantafx.base.theme.Styles;
import dev.framelab.workbench.session.RunStatus;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The menus and the tool bar: everything that the user can ask for, with its shortcut. */
final class Commands {
  private Commands() {}

  static Node bar(
      Session session,
      Look look,
      Workspace workspace,
      GamePicker picker,
      Exporter exporter,
      Menu memory,
      Runnable quit) {
    Menu file = new Menu("_File");
    file.getItems()
        .addAll(
            item("_Open game…", "Shortcut+O", picker::openFile),
            item("Open game by _class…", "Shortcut+Shift+O", picker::openClass),
            item("_Export report…", "Shortcut+E", exporter::export),
            new SeparatorMenuItem(),
            item("_Quit", "Shortcut+Q", quit));
    Menu run = new Menu("_Run");
    run.getItems()
        .addAll(
            item(
                "Choose a _game",
                "Shortcut+G",
                () -> {
                  picker.node().requestFocus();
                  picker.node().show();
                }),
            item("_Restart", "Shortcut+R", session::restart),
            item("_Stop and check for leaks", "Shortcut+T", session::stop));
    MenuBar menus = new MenuBar(file, run, memory, view(look, workspace));
    menus.setMinWidth(Region.USE_PREF_SIZE);

    Button stop = Widgets.button("stop", "Stop", session::stop);
    stop.setTooltip(new Tooltip("Shut the game down, and check for leaks"));
    stop.disableProperty().bind(session.status().map(RunStatus::isOver));
    Button export = Widgets.button("export", "Export report…", exporter::export);
    export.getStyleClass().add(Styles.ACCENT);
    HBox bar =
        new HBox(
            menus,
            picker.node(),
            Widgets.button("restart", "Restart", session::restart),
            stop,
            Widgets.spacer(),
            export);
    bar.getStyleClass().add("command-bar");
    return bar;
  }

  private static Menu view(Look look, Workspace workspace) {
    Menu view = new Menu("_View");
    for (PanelFrame panel : workspace.panels()) {
      int number = view.getItems().size() + 1;
      view.getItems()
          .add(
              item(
                  "Maximise " + panel.title(),
                  "Shortcut+" + number,
                  () -> workspace.toggleMaximised(panel)));
    }
    view.getItems()
        .addAll(
            item("Show _all panels", "Esc", workspace::restore),
            check("_Log and findings", "Shortcut+L", workspace.logShown()),
            new SeparatorMenuItem(),
            check("_Dark theme", "Shortcut+Shift+T", look.dark()),
            item("La_rger text", "Shortcut+Equals", () -> look.zoom(1)),
            item("_Smaller text", "Shortcut+Minus", () -> look.zoom(-1)),
            item("_Normal text", "Shortcut+0", () -> look.zoom(0)));
    return view;
  }

  private static MenuItem item(String text, String shortcut, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setAccelerator(KeyCombination.keyCombination(shortcut));
    item.setOnAction(event -> action.run());
    return item;
  }

  private static MenuItem check(String text, String shortcut, BooleanProperty state) {
    CheckMenuItem item = new CheckMenuItem(text);
    item.setAccelerator(KeyCombination.keyCombination(shortcut));
    item.selectedProperty().bindBidirectional(state);
    return item;
  }
}
