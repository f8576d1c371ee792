package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Graphics;
import org.jspecify.annotations.Nullable;

/** The level and the score display share one reference to a coin, and both release it. */
public final class OverReleaseLab extends Lab {
  private static final int COLLECTED = 20;

  private @Nullable Mesh levelCoin;
  private @Nullable Mesh displayCoin;
  private Mesh player;
  private Effect gold;
  private Effect coral;

  public OverReleaseLab() {}

  @Override
  void load() {
    levelCoin = Assets.loadMesh("coin", Shapes.polygon(24, 0.2f, 0.4f, -0.3f));
    if (fixed()) {
      // Right: the display takes a reference of its own.
      displayCoin = levelCoin;
      displayCoin.retain();
    } else {
      // Faulty: two owners share one reference.
      displayCoin = levelCoin;
    }
    player = Assets.loadMesh("player", Shapes.polygon(3, 0.4f, -0.3f, -0.55f));
    gold = Effects.load("gold");
    coral = Effects.load("coral");
  }

  @Override
  void submit(Graphics graphics, long frame) {
    graphics.submit(player, coral);
    if (levelCoin != null) {
      graphics.submit(levelCoin, gold);
    }
    if (frame == COLLECTED) {
      releaseCoin();
    }
  }

  private void releaseCoin() {
    Assets.release(levelCoin);
    Assets.release(displayCoin);
    levelCoin = null;
    displayCoin = null;
  }

  @Override
  void unload() {
    releaseCoin();
    Assets.release(player, gold, coral);
  }
}
