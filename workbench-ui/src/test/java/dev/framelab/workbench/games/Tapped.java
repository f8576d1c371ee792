package dev.framelab.workbench.games;

import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;
import dev.framelab.engine.input.Mouse;
import java.util.Locale;

/** Prints what its two input hooks have been told, whenever that changes. */
public final class Tapped implements Game {
  private static final Key[] KEYS = {
    Key.SPACE, Key.ENTER, Key.MOUSE_LEFT, Key.MOUSE_RIGHT, Key.MOUSE_MIDDLE
  };

  private final Tally input = new Tally();
  private final Tally simulation = new Tally();
  private String mouse = "";
  private String printed = "";

  private static final class Tally {
    final int[] presses = new int[KEYS.length];
    final int[] releases = new int[KEYS.length];
    float wheel;

    void add(Keys keys) {
      for (int i = 0; i < KEYS.length; i++) {
        presses[i] += keys.wasPressed(KEYS[i]) ? 1 : 0;
        releases[i] += keys.wasReleased(KEYS[i]) ? 1 : 0;
      }
      wheel += keys.mouse().scroll();
    }

    @Override
    public String toString() {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < KEYS.length; i++) {
        text.append(KEYS[i] + "=" + presses[i] + "/" + releases[i] + " ");
      }
      return text + "wheel=" + wheel;
    }
  }

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle("Tapped")
        .withWindowSize(400, 200)
        .withControl("Jump", Key.SPACE);
  }

  @Override
  public void input(Keys keys) {
    input.add(keys);
    Mouse now = keys.mouse();
    mouse = String.format(Locale.ROOT, "%.3f %.3f %s", now.x(), now.y(), now.isOver());
  }

  @Override
  public void simulationInput(Keys keys) {
    simulation.add(keys);
  }

  @Override
  public void submit(Graphics graphics) {
    String line = "told|" + input + "|" + simulation + "|" + mouse;
    if (!line.equals(printed)) {
      printed = line;
      System.out.println(line);
    }
  }
}
