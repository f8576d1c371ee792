package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import org.joml.Matrix4f;

/** A wave of raiders, whose next formation is chosen in one frame from millions of random ones. */
public final class HitchLab extends Lab {
  private static final int WAVE_FRAMES = 60;

  /** A formation is a long, with one byte for each raider's height. */
  private static final int RAIDERS = Long.BYTES;

  /** Each try needs the one before it, so even a fast processor takes about two frames for all. */
  private static final int TRIES = 27_000_000;

  private final Matrix4f place = new Matrix4f();
  private Mesh raider;
  private Effect coral;
  private long formation = 0x1050_90D0_D090_5010L;
  private long lastTry = 1;
  private long bestTry;
  private long bestScore;

  public HitchLab() {}

  @Override
  public Settings settings() {
    return super.settings().withTransforms();
  }

  @Override
  void load() {
    raider = Assets.loadMesh("raider", Shapes.star(4, 0.09f, 0, 0));
    coral = Effects.load("coral");
  }

  @Override
  void submit(Graphics graphics, long frame) {
    boolean waveEnds = frame % WAVE_FRAMES == WAVE_FRAMES - 1;
    if (fixed()) {
      // Right: every frame does its share of the tries.
      planWave(TRIES / WAVE_FRAMES);
    } else {
      // Faulty: one frame does all the tries.
      if (waveEnds) {
        planWave(TRIES);
      }
    }
    if (waveEnds) {
      formation = bestTry;
      bestScore = 0;
    }
    float sway = 0.25f * (float) Math.sin(4 * graphics.simulationSeconds());
    for (int i = 0; i < RAIDERS; i++) {
      float height = ((formation >>> (8 * i)) & 0xFF) / 255f - 0.4f;
      graphics.submit(raider, coral, place.translation(0.18f * i - 0.63f + sway, height, 0));
    }
  }

  /** Tries random formations, and keeps the best. A real game would score them with more care. */
  private void planWave(int tries) {
    long next = lastTry;
    for (int i = 0; i < tries; i++) {
      next = (next ^ (next >>> 29)) * 6364136223846793005L + 1;
      long score = next ^ (next >>> 8);
      if (score > bestScore) {
        bestScore = score;
        bestTry = next;
      }
    }
    lastTry = next;
  }

  @Override
  void unload() {
    Assets.release(raider, coral);
  }
}
