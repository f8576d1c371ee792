package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.onFx;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.workbench.games.GameCatalog;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** What the memory lab's tests do with the real window. */
record DrivenLab(DrivenWindow window) implements AutoCloseable {
  static DrivenLab of(String game, CppSetup cpp) {
    GameCatalog catalog = new GameCatalog(List.of(), List.of(), null);
    DrivenLab lab = new DrivenLab(new DrivenWindow(catalog, game, cpp).running());
    // Software rendering would take the processor from clang and the JVMs that measure.
    lab.stopGame();
    return lab;
  }

  static String clipboard() {
    return onFx(() -> Clipboard.getSystemClipboard().getString());
  }

  void stopGame() {
    eventually(() -> assertThat(window.text("#size-mesh-0")).containsOnlyDigits());
    onFx(
        () -> {
          window.session.stop();
          return null;
        });
  }

  /** Presses Ctrl+R in the main window, and stops the game again once it has been measured. */
  void restartGame() {
    Desktop.activate("FrameLab$");
    xdotool("key", "ctrl+r");
    window.running();
    stopGame();
  }

  /** Waits for the lab's window, and gives it the keyboard. */
  void activate() {
    Desktop.activate("Memory lab$");
    shows("#lab-tabs", "What if");
  }

  void shows(String selector, String... texts) {
    window.shows(selector, texts);
  }

  void click(String selector) {
    window.click(selector);
  }

  /** Replaces a field's text. A final line break presses Enter. */
  void type(String selector, String text) {
    click(selector);
    xdotool("key", "ctrl+a", "BackSpace");
    xdotool("type", "--delay", "25", text.stripTrailing());
    if (text.endsWith("\n")) {
      xdotool("key", "Return");
    }
  }

  /** Into the paste dialog, which the caller has asked for. */
  void paste(String code) {
    onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, code)));
    Desktop.activate("^Paste C");
    click("#lab-code");
    xdotool("key", "ctrl+a", "ctrl+v");
    shows("#lab-code", code.lines().findFirst().orElseThrow());
    xdotool("key", "ctrl+Return");
    eventually(() -> assertThat(window.node("#lab-code")).isNull());
  }

  /** Presses on one of the editor's rows and moves to another. The button stays down. */
  void dragRow(int from, int to) {
    Node table = window.node("#lab-editor");
    List<Point2D> rows =
        onFx(
            () ->
                table.lookupAll(".table-row-cell").stream()
                    .filter(Node::isVisible)
                    .map(DrivenWindow::centre)
                    .sorted(Comparator.comparingDouble(Point2D::getY))
                    .toList());
    window.moveTo(rows.get(from));
    xdotool("mousedown", "1");
    window.moveTo(rows.get(from).midpoint(rows.get(to)));
    // As a hand does: GTK merges movements that come together.
    eventually(
        () -> {
          window.moveTo(rows.get(to).add(1, 0));
          window.moveTo(rows.get(to));
          assertThat(onFx(() -> ((TableView<?>) table).getSelectionModel().getSelectedIndex()))
              .isEqualTo(to);
        });
  }

  /** The memory panel's C++ sizes, x64 before x86. */
  String budgets(String type) {
    return window.text("#size-" + type + "-1") + " / " + window.text("#size-" + type + "-2");
  }

  @Override
  public void close() {
    xdotool("mouseup", "1");
    window.close();
  }
}
