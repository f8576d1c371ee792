package dev.framelab.engine.frame;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/**
 * Draws a frame with fewer calls: sorted, with like pairs in a row drawn as instances of one mesh.
 * Render thread only.
 */
public final class Batcher {
  private final FloatBuffer transforms =
      ByteBuffer.allocateDirect(Limits.INSTANCES * Frame.MATRIX_FLOATS * Float.BYTES)
          .order(ByteOrder.nativeOrder())
          .asFloatBuffer();
  private final DrawOrder sorter;
  private int drawCalls;
  private int binds;

  public Batcher(int capacity) {
    sorter = new DrawOrder(capacity);
  }

  public void draw(Frame frame, Backend backend) {
    int[] order = sorter.of(frame);
    drawCalls = 0;
    binds = 0;
    frame.begin(backend);
    GpuEffect bound = null;
    boolean instanced = false;
    for (int from = 0, to; from < frame.count(); from = to) {
      GpuEffect effect = frame.effect(order[from]);
      if (effect != bound) {
        instanced = effect.canInstance();
        backend.bind(effect, instanced);
        bound = effect;
        binds++;
      }
      if (instanced) {
        to = gather(frame, order, from);
        backend.drawInstances(frame.mesh(order[from]), transforms);
      } else {
        to = from + 1;
        frame.uploadTransform(backend, order[from]);
        backend.draw(frame.mesh(order[from]));
      }
      drawCalls++;
    }
  }

  /** Returns how many draw calls the last frame took. */
  public int drawCalls() {
    return drawCalls;
  }

  public int binds() {
    return binds;
  }

  /** Collects the transforms of the like pairs that start here, and returns where they end. */
  private int gather(Frame frame, int[] order, int from) {
    GpuMesh mesh = frame.mesh(order[from]);
    GpuEffect effect = frame.effect(order[from]);
    int to = from;
    transforms.clear();
    while (to < frame.count()
        && transforms.hasRemaining()
        && frame.mesh(order[to]) == mesh
        && frame.effect(order[to]) == effect) {
      frame.putTransform(order[to++], transforms);
    }
    transforms.flip();
    return to;
  }
}
