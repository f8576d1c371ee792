package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import java.util.Arrays;
import org.joml.Matrix4f;

/** A wave of stars whose heights are worked out in a table that is made anew in every frame. */
public final class FrameAllocationLab extends Lab {
  private static final int SAMPLES = 250_000;
  private static final int STARS = 9;

  private final Matrix4f place = new Matrix4f();
  private float[] heights = new float[SAMPLES];
  private Mesh star;
  private Effect gold;

  public FrameAllocationLab() {}

  @Override
  public Settings settings() {
    return super.settings().withTransforms();
  }

  @Override
  void load() {
    star = Assets.loadMesh("star", Shapes.star(5, 0.1f, 0, 0));
    gold = Effects.load("gold");
  }

  @Override
  void submit(Graphics graphics, long frame) {
    if (fixed()) {
      // Right: the same table is cleared.
      Arrays.fill(heights, 0);
    } else {
      // Faulty: the old table becomes garbage.
      heights = new float[SAMPLES];
    }
    for (int i = 0; i < STARS; i++) {
      heights[i] = 0.4f * (float) Math.sin(2 * graphics.simulationSeconds() + 0.7 * i);
      graphics.submit(star, gold, place.translation(0.2f * i - 0.8f, heights[i], 0));
    }
  }

  @Override
  void unload() {
    Assets.release(star, gold);
  }
}
