package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Graphics;

/** A lamp takes a reference to its star whenever it lights, and keeps it when it goes out. */
public final class LeakLab extends Lab {
  private Mesh star;
  private Effect gold;
  private Effect violet;
  private boolean lit;

  public LeakLab() {}

  @Override
  void load() {
    star = Assets.loadMesh("star", Shapes.star(5, 0.5f, 0, 0.1f));
    gold = Effects.load("gold");
    violet = Effects.load("violet");
  }

  @Override
  void submit(Graphics graphics, long frame) {
    if (frame % 60 == 0) {
      star.retain();
      lit = true;
    } else if (frame % 60 == 40) {
      goOut();
    }
    graphics.submit(star, lit ? gold : violet);
  }

  private void goOut() {
    if (!lit) {
      return;
    }
    if (fixed()) {
      // Right: the lamp gives back what it retained.
      lit = false;
      star.release();
    } else {
      // Faulty: the lamp goes out, and keeps its reference.
      lit = false;
    }
  }

  @Override
  void unload() {
    goOut();
    Assets.release(star, gold, violet);
  }
}
