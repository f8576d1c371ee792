package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Keys;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import org.joml.Matrix4f;

/** A guard searches for its route in every frame, although the answer never changes. */
public final class ApplicationBoundLab extends Lab {
  /**
   * The search takes a fixed amount of processor time, so that it is slow on a fast machine too.
   */
  private static final long SEARCH_NANOS = 28_000_000;

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final Matrix4f place = new Matrix4f();
  private Mesh guard;
  private Effect coral;
  private long guess = 1;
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

  /** Computes for a while, in place of a real path search. */
  private float searchForRoute() {
    long end = System.nanoTime() + SEARCH_NANOS;
    long processorEnd = THREADS.getCurrentThreadCpuTime() + SEARCH_NANOS;
    // Windows counts processor time in steps of 15.6 ms, so the wall clock is asked as well.
    while (System.nanoTime() - end < 0 || THREADS.getCurrentThreadCpuTime() < processorEnd) {
      for (int i = 0; i < 50_000; i++) {
        guess = guess * 31 + (guess >>> 7);
      }
    }
    return 1.4f;
  }
}
