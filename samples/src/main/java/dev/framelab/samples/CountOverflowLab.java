package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Graphics;

/** Each of 5,000 sparks a frame takes a reference to one mesh, and none gives it back. */
public final class CountOverflowLab extends Lab {
  private static final int SPARKS = 5_000;

  private Mesh spark;
  private Effect gold;

  public CountOverflowLab() {}

  @Override
  void load() {
    spark = Assets.loadMesh("spark", Shapes.star(8, 0.45f, 0, 0.1f));
    gold = Effects.load("gold");
  }

  @Override
  void submit(Graphics graphics, long frame) {
    if (fixed()) {
      // Right: the emitter's one reference is enough.
      graphics.submit(spark, gold);
    } else {
      // Faulty: each spark takes a reference, and keeps it.
      for (int i = 0; i < SPARKS; i++) {
        spark.retain();
      }
      graphics.submit(spark, gold);
    }
  }

  @Override
  void unload() {
    Assets.release(spark, gold);
  }
}
