package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;

/** Layer upon layer of costly mist over the whole picture, where one cheap layer would do. */
public final class RenderBoundLab extends Lab {
  /** Each layer in either frame holds a reference to the mist, whose count has only 16 bits. */
  private static final int MOST_LAYERS = 30_000;

  private static final long SLOW_NANOS = 30_000_000;

  private Mesh moon;
  private Mesh sheet;
  private Effect gold;
  private Effect mist;
  private Effect haze;
  private int layers = 1;
  private long lastSubmit;

  public RenderBoundLab() {}

  @Override
  public Settings settings() {
    return super.settings().withCapacity(MOST_LAYERS + 2);
  }

  @Override
  void load() {
    moon = Assets.loadMesh("moon", Shapes.crescent(0.35f, 0, 0.3f));
    int clear = 0x00C0C8E0;
    int thick = 0x90C0C8E0;
    sheet =
        Assets.loadMesh(
            "sheet", Shapes.rectangle(-4, -1, 4, 1).withColours(thick, thick, clear, clear));
    gold = Effects.load("gold");
    mist = Effects.load("mist", RenderState.ALPHA_BLENDING);
    haze = Effects.standard(RenderState.ALPHA_BLENDING);
  }

  @Override
  void submit(Graphics graphics, long frame) {
    graphics.submit(moon, gold);
    if (fixed()) {
      // Right: one cheap layer.
      graphics.submit(sheet, haze);
      return;
    }
    long now = System.nanoTime();
    layers = layersAfter(layers, now - lastSubmit);
    lastSubmit = now;
    // Faulty: every layer shades every pixel again.
    for (int i = 0; i < layers; i++) {
      graphics.submit(sheet, mist);
    }
  }

  /** GPUs differ a thousandfold in speed, so layers are added until frames are slow on this one. */
  static int layersAfter(int layers, long frameNanos) {
    if (frameNanos > 4 * SLOW_NANOS) {
      return Math.max(1, layers / 2); // The picture has grown, and each layer costs far more.
    }
    return frameNanos < SLOW_NANOS ? Math.min(MOST_LAYERS, layers + 1 + layers / 4) : layers;
  }

  @Override
  void unload() {
    Assets.release(moon, sheet, gold, mist, haze);
  }
}
