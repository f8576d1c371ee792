package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.onFx;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.workbench.cli.Cli;
import dev.framelab.workbench.games.Tapped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real keys and a real mouse, on each road to a game. The workbench's screen is a scaled one. */
@Tag("display")
class InputWindowTest {
  private static final String GAME = Tapped.class.getName();

  private Callable<List<String>> printed = List::of;

  @BeforeAll
  static void startScaled() {
    System.setProperty("glass.gtk.uiScale", "125%");
    Desktop.startJavaFx();
  }

  @AfterEach
  void letGo() {
    xdotool("keyup", "space", "mouseup", "1");
  }

  @Test
  void theGamesOwnWindowMissesNothing(@TempDir Path folder) throws IOException {
    Process game =
        Cli.command(folder, "run", GAME, "--classpath=.", "--jvm-arg=" + Cli.LIGHT_JIT).start();
    try {
      printed = () -> Files.readAllLines(folder.resolve("out.txt"));
      String id = Desktop.activate("^Tapped$");
      bothHooksSaw("SPACE=0/0");
      tapsAndAHold();
      clicksADragAndTheWheel((x, y) -> moveIn(id, 400, 200, x, y), 0);

      xdotool("windowsize", "--sync", id, "200", "400");
      moveIn(id, 200, 400, -0.5, 0.5);
      mouseIsAt(-0.5, 0.5, true);

      xdotool("keydown", "space");
      bothHooksSaw("SPACE=25/24");
      xdotool("windowminimize", "--sync", id);
      bothHooksSaw("SPACE=25/25");
    } finally {
      List<ProcessHandle> engine = game.descendants().toList();
      game.destroyForcibly().onExit().join();
      engine.forEach(process -> process.onExit().join());
    }
  }

  @Test
  void theWorkbenchAndItsPoppedOutWindowMissNothing() {
    try (DrivenWindow window = DrivenWindow.of(GAME)) {
      printed =
          () ->
              window.engine().orElseThrow().recording().snapshot().log().stream()
                  .map(LogLine::text)
                  .toList();
      tapsAndAHold();
      window.click("#toggle-SPACE");
      bothHooksSaw("SPACE=25/24", "MOUSE_LEFT=0/0");
      window.click("#toggle-SPACE");
      bothHooksSaw("SPACE=25/25");
      clicksADragAndTheWheel((x, y) -> window.moveTo(window.place("#viewport", x, y)), 0);
      assertThat(showsAMenu()).isFalse();

      // A paused game leaves the right button to the workbench, and hears of taps when it resumes.
      pause(window);
      xdotool("key", "space", "space");
      window.moveTo(window.place("#viewport", 0, 0));
      xdotool("click", "3");
      eventually(() -> assertThat(showsAMenu()).isTrue());
      xdotool("key", "Escape");
      eventually(() -> assertThat(showsAMenu()).isFalse());
      xdotool("key", "ctrl+p");
      bothHooksSaw("SPACE=27/27", "MOUSE_RIGHT=1/1");

      // The new window takes the focus, so the workbench never hears of this key's release.
      xdotool("keydown", "space");
      bothHooksSaw("SPACE=28/27");
      onFx(
          () -> {
            window.session.send(new Command.PopOut(true));
            return null;
          });
      String id = Desktop.activate("^Tapped$");
      xdotool("keyup", "space");
      // GLFW takes two presses with one time stamp for the same press, so these are apart.
      xdotool("key", "--delay", "20", "Return", "Return");
      bothHooksSaw("ENTER=3/3");
      eventually(() -> assertThat(told()[1]).matches("SPACE=(\\d+)/\\1 .*"));
      clicksADragAndTheWheel((x, y) -> moveIn(id, 400, 200, x, y), 1);

      xdotool("key", "Escape");
      eventually(() -> assertThat(onFx(window.session::moment).poppedOut()).isFalse());
      Desktop.activate("FrameLab$");
      clicksOnAPictureBetweenBars(window);
    }
  }

  @Test
  void aGameWithoutAMouseKeepsItsMenuAndItsFigures() {
    try (DrivenWindow window = DrivenWindow.of("rectangle-triangle")) {
      window.moveTo(window.place("#viewport", 0, 0));
      xdotool("mousedown", "1", "keydown", "h");
      eventually(() -> assertThat(keysRead(window)).contains("H"));
      assertThat(keysRead(window)).containsExactly("H");
      xdotool("mouseup", "1", "keyup", "h", "click", "3");
      eventually(() -> assertThat(showsAMenu()).isTrue());
      xdotool("key", "Escape");
    }
  }

  /** A paused picture keeps its shape, so one in a wider panel has a bar on either side. */
  private void clicksOnAPictureBetweenBars(DrivenWindow window) {
    String picture = "#viewport ImageView";
    pause(window);
    onFx(
        () -> {
          window.stage.setWidth(window.stage.getWidth() + 1); // GTK wants both sides at once.
          window.stage.setHeight(window.stage.getHeight() - 150);
          return null;
        });
    eventually(
        () ->
            assertThat(window.place(picture, 1, 0).getX())
                .isLessThan(window.place("#viewport", 1, 0).getX() - 20));
    Desktop.awaitPulse();
    window.click(window.place("#viewport", 1, 0).subtract(10, 0));
    window.click(window.place(picture, -0.9, 0.5));
    window.moveTo(window.place("#viewport", 1, 0).subtract(10, 0));
    xdotool("key", "Return", "ctrl+p");
    bothHooksSaw("ENTER=4/4", "MOUSE_LEFT=5/5");
    assertThat(lines())
        .filteredOn(line -> line.contains("MOUSE_LEFT=5/5"))
        .first()
        .satisfies(line -> assertMouse(line.split("\\|", -1)[3], -0.9, 0.5, true));
  }

  private static void pause(DrivenWindow window) {
    xdotool("key", "ctrl+p");
    eventually(
        () -> assertThat(onFx(() -> window.session.analysis().get().run().paused())).isNotNull());
  }

  /** Leaves Space at 24 presses and Enter at 1. */
  private void tapsAndAHold() {
    for (int i = 0; i < 20; i++) {
      xdotool(
          "keydown", "--delay", "0", "space", "sleep", "0.04", "keyup", "--delay", "0", "space");
    }
    bothHooksSaw("SPACE=20/20");
    xdotool("key", "--delay", "20", "space", "space", "space");
    // The X server repeats a key that is held for this long.
    xdotool("keydown", "space", "sleep", "1", "keyup", "space", "key", "Return");
    bothHooksSaw("SPACE=24/24", "ENTER=1/1");
  }

  private interface Mover {
    void to(double x, double y);
  }

  private void clicksADragAndTheWheel(Mover move, int timesBefore) {
    int times = timesBefore + 1;
    move.to(0.5, -0.25);
    mouseIsAt(0.5, -0.25, true);
    xdotool(
        "click", "--delay", "0", "1", "click", "--delay", "0", "2", "click", "--delay", "0", "3");
    xdotool("click", "4", "click", "4", "click", "4", "click", "5");
    bothHooksSaw(
        "MOUSE_RIGHT=" + times + "/" + times,
        "MOUSE_MIDDLE=" + times + "/" + times,
        "wheel=" + 2.0 * times);

    xdotool("mousedown", "1");
    bothHooksSaw("MOUSE_LEFT=" + 2 * times + "/" + (2 * times - 1));
    move.to(1.2, 0.5);
    mouseIsAt(1.2, 0.5, false);
    xdotool("mouseup", "1");
    bothHooksSaw("MOUSE_LEFT=" + 2 * times + "/" + 2 * times);
  }

  private static void moveIn(String id, int width, int height, double x, double y) {
    Point2D pixel = new Point2D((x + 1) / 2 * width, (1 - y) / 2 * height);
    xdotool(
        "mousemove", "--window", id, "" + Math.round(pixel.getX()), "" + Math.round(pixel.getY()));
  }

  private void bothHooksSaw(String... counts) {
    eventually(
        () -> {
          String[] told = told();
          assertThat(told[1].split(" ")).as("input").contains(counts);
          assertThat(told[2].split(" ")).as("simulationInput").contains(counts);
        });
  }

  private void mouseIsAt(double x, double y, boolean over) {
    eventually(() -> assertMouse(told()[3], x, y, over));
  }

  private static void assertMouse(String told, double x, double y, boolean over) {
    String[] mouse = told.split(" ", -1);
    assertThat(Double.parseDouble(mouse[0])).isCloseTo(x, within(0.015));
    assertThat(Double.parseDouble(mouse[1])).isCloseTo(y, within(0.015));
    assertThat(mouse[2]).isEqualTo("" + over);
  }

  /** The parts of the game's last line. */
  private String[] told() {
    List<String> lines = lines();
    assertThat(lines).isNotEmpty();
    return lines.get(lines.size() - 1).split("\\|", -1);
  }

  /** The whole lines that the game has printed. */
  private List<String> lines() {
    try {
      return printed.call().stream().filter(line -> line.matches("told.* (true|false)")).toList();
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  private static List<String> keysRead(DrivenWindow window) {
    var run = onFx(() -> window.session.analysis().get().run());
    return run.frames().stream().flatMap(frame -> run.keysRead(frame).stream()).distinct().toList();
  }

  private static boolean showsAMenu() {
    return onFx(() -> Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance));
  }
}
