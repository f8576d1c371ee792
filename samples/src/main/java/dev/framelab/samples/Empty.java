package dev.framelab.samples;

import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;

/** The smallest game. A frame that nothing was submitted to is black. */
public final class Empty implements Game {
  public Empty() {}

  @Override
  public Settings settings() {
    return Settings.defaults().withTitle("Empty");
  }

  @Override
  public void submit(Graphics graphics) {}
}
