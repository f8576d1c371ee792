package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Keys;
import org.joml.Matrix4f;

/** A guard searches for its route in every frame, although the answer never changes. */
public final class ApplicationBoundLab extends Lab {
  /** The search lasts a fixed time, so that it is just as slow on a fast machine. */
  private static final long SEARCH_NANOS = 28_000_000;

  private final Matrix4f place = new Matrix4f();
  private Mesh guard;
  private Effect coral;
  private float knownLength;
  private float routeLength;

  public ApplicationBoundLab() {}

  @Override
  public Settings settings() {
    return super.settings().withTransforms();
  }

  @Override
  void load() {
    guard = Assets.loadMesh("guard", Shapes.polygon(3, 0.3f, 0, -0.6f));
    coral = Effects.load("coral");
    knownLength = searchForRoute();
  }

  @Override
  public void input(Keys keys) {
    if (fixed()) {
      // Right: the answer from the load is used again.
      routeLength = knownLength;
    } else {
      // Faulty: every frame searches again.
      routeLength = searchForRoute();
    }
  }

  @Override
  void submit(Graphics graphics, long frame) {
    float x = routeLength / 2 * (float) Math.sin(graphics.simulationSeconds());
    graphics.submit(guard, coral, place.translation(x, 0, 0));
  }

  @Override
  void unload() {
    Assets.release(guard, coral);
  }

  /** Spins for a while, in place of a real path search. */
  private static float searchForRoute() {
    long start = System.nanoTime();
    while (System.nanoTime() - start < SEARCH_NANOS) {
      Thread.onSpinWait();
    }
    return 1.4f;
  }
}
