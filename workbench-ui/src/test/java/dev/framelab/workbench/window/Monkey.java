package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.onFx;
import static dev.framelab.workbench.window.Desktop.xdotool;

import dev.framelab.samples.Sample;
import dev.framelab.workbench.steadiness.Form;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;

/** Does what an impatient user might, in a seeded order. It opens no dialog. */
final class Monkey {
  /**
   * Not Space, which presses any focused button, nor S, which a shortcut's Ctrl turns into Save.
   */
  private static final List<String> GAME_KEYS =
      List.of("h a f c p w d F1 F2 Left Right Up Down".split(" "));

  /** With Ctrl: time, the inspector, the picture's own window, panels, text size and theme. */
  private static final List<String> SHORTCUTS =
      List.of(
          "p p p n n n n f f i u b l 1 2 3 4 5 6 7 8 9 equal minus 0 shift+t shift+f shift+b r t"
              .split(" "));

  final Map<String, Integer> done = new TreeMap<>();
  final Set<Long> killed = new HashSet<>();

  private final Random random = Form.random();
  private final DrivenWindow window;
  private final String id = Desktop.activate("FrameLab$");

  Monkey(DrivenWindow window) {
    this.window = window;
  }

  /** The first few are one of each kind, so that a short run has them all. */
  void act(int number) {
    xdotool("windowactivate", id);
    switch (number < 8 ? 7 - number : random.nextInt(40)) {
      case 0 -> count("killed engines", this::kill);
      case 1 -> count("sample changes", () -> choose(random.nextInt(Sample.ALL.size())));
      case 2 -> count("resizes to zero", this::shrinkToNothing);
      case 3 -> count("minimisings", () -> xdotool("windowminimize", id, "sleep", "0.3"));
      case 4, 8, 9 -> count("resizes", () -> resize(random.nextInt(1600), random.nextInt(1000)));
      case 5, 10, 11 -> count("timeline gestures", this::pointAtTheTimeline);
      case 6, 12 -> count("dial turns", this::turnDials);
      default -> count("keys", this::press);
    }
    xdotool("sleep", "0." + random.nextInt(5));
  }

  /** Back to how the window opens, with a new engine. */
  void tidyUp() {
    xdotool(("windowactivate " + id + " keyup " + String.join(" ", GAME_KEYS)).split(" "));
    xdotool("key", "Escape", "ctrl+0");
    resize(1440, 900);
    onFx(
        () -> {
          window.session.time().freezeOnFinding().set(false);
          window.session.time().freezeOverBudget().set(false);
          return null;
        });
    choose(1);
    choose(0);
  }

  private void count(String kind, Runnable action) {
    action.run();
    done.merge(kind, 1, Integer::sum);
  }

  private void press() {
    if (random.nextBoolean()) {
      xdotool("key", random.nextInt(8) == 0 ? "Escape" : "ctrl+" + any(SHORTCUTS));
    } else {
      xdotool(random.nextInt(3) == 0 ? "keydown" : "keyup", any(GAME_KEYS));
    }
  }

  private void kill() {
    window
        .engine()
        .flatMap(
            engine ->
                ProcessHandle.current()
                    .children()
                    .filter(child -> child.pid() == engine.pid())
                    .findAny())
        .ifPresent(
            process -> {
              killed.add(process.pid());
              process.destroyForcibly();
              xdotool("sleep", "0.5", "key", "ctrl+r");
            });
  }

  private void choose(int sample) {
    ComboBox<?> games = (ComboBox<?>) window.node("#games");
    onFx(
        () -> {
          games.getSelectionModel().select(sample);
          return null;
        });
  }

  private void resize(int width, int height) {
    xdotool("windowsize", id, "" + (width + 1), "" + (height + 1));
  }

  /** A tiling window manager may ignore the least size. */
  private void shrinkToNothing() {
    List<Double> least =
        onFx(() -> List.of(window.stage.getMinWidth(), window.stage.getMinHeight()));
    setLeastSize(0, 0);
    xdotool("sleep", "0.2", "windowsize", id, "1", "1", "sleep", "0.4");
    window.atZeroSize(() -> xdotool("sleep", "0.4"));
    setLeastSize(least.get(0), least.get(1));
    resize(1200, 800);
  }

  private void setLeastSize(double width, double height) {
    onFx(
        () -> {
          window.stage.setMinWidth(width);
          window.stage.setMinHeight(height);
          return null;
        });
  }

  /**
   * The wheel zooms. Frames are selected directly: a click could land on a button that has moved.
   */
  private void pointAtTheTimeline() {
    Node timeline = window.node("#timeline");
    Bounds place =
        timeline == null ? null : onFx(() -> timeline.localToScreen(timeline.getLayoutBounds()));
    if (place != null) {
      long x = Math.max(0, Math.round(place.getMinX() + random.nextDouble() * place.getWidth()));
      String y = "" + Math.max(0, Math.round(place.getCenterY()));
      xdotool("mousemove", "" + x, y, "click", "--repeat", "3", random.nextBoolean() ? "4" : "5");
    }
    int frame = random.nextInt(200);
    onFx(() -> window.session.selectFrame(frame));
  }

  private void turnDials() {
    int bits = random.nextInt();
    onFx(
        () -> {
          window.session.time().inSeries().set((bits & 1) != 0);
          window.session.time().batched().set((bits & 2) != 0);
          window.session.time().applicationWorkMs().set(bits >> 2 & 3);
          window.session.time().renderWorkMs().set(bits >> 4 & 3);
          return null;
        });
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
