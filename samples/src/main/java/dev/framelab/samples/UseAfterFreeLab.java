package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Graphics;

/** A star is released when it first hides, and is still submitted when it comes out again. */
public final class UseAfterFreeLab extends Lab {
  private static final int HIDES = 5;
  private static final int RETURNS = 20;

  private Mesh star;
  private Mesh moon;
  private Effect gold;
  private boolean hidden;
  private boolean released;

  public UseAfterFreeLab() {}

  @Override
  void load() {
    star = Assets.loadMesh("star", Shapes.star(5, 0.35f, 0.4f, 0.1f));
    moon = Assets.loadMesh("moon", Shapes.crescent(0.35f, -0.3f, 0.35f));
    gold = Effects.load("gold");
  }

  @Override
  void submit(Graphics graphics, long frame) {
    graphics.submit(moon, gold);
    if (frame == HIDES) {
      hide();
    } else if (frame == RETURNS) {
      hidden = false;
    }
    if (!hidden) {
      graphics.submit(star, gold);
    }
  }

  private void hide() {
    if (fixed()) {
      // Right: the star is kept until clean-up.
      hidden = true;
    } else {
      // Faulty: the star is released, but will be submitted again.
      hidden = true;
      star.release();
      released = true;
    }
  }

  @Override
  void unload() {
    Assets.release(released ? null : star, moon, gold);
  }
}
