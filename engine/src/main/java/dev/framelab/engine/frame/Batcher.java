package dev.framelab.engine.frame;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.DrawFormat;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.Look;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/**
 * Draws a frame with fewer calls: sorted, with like pairs in a row drawn as instances of one mesh.
 * Render thread only.
 */
public final class Batcher {
  private final FloatBuffer instances;
  private final DrawOrder sorter;
  private int drawCalls;
  private int binds;

  public Batcher(int capacity, DrawFormat format) {
    instances =
        ByteBuffer.allocateDirect(Limits.INSTANCES * format.bytes())
            .order(ByteOrder.nativeOrder())
            .asFloatBuffer();
    sorter = new DrawOrder(capacity);
  }

  public void draw(Frame frame, Backend backend) {
    int[] order = sorter.of(frame);
    drawCalls = 0;
    binds = 0;
    frame.begin(backend);
    Look bound = null;
    boolean instanced = false;
    for (int from = 0, to; from < frame.count(); from = to) {
      Look look = frame.look(order[from]);
      if (look != bound) {
        instanced = look.effect().canInstance();
        backend.bind(look, instanced);
        bound = look;
        binds++;
      }
      if (instanced) {
        to = gather(frame, order, from);
        backend.drawInstances(frame.mesh(order[from]), instances);
      } else {
        to = from + 1;
        frame.uploadDrawConstants(backend, order[from]);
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

  /** Collects the constants of the like pairs that start here, and returns where they end. */
  private int gather(Frame frame, int[] order, int from) {
    GpuMesh mesh = frame.mesh(order[from]);
    Look look = frame.look(order[from]);
    int to = from;
    instances.clear();
    while (to < frame.count()
        && instances.hasRemaining()
        && frame.mesh(order[to]) == mesh
        && frame.look(order[to]) == look) {
      frame.putInstance(order[to++], instances);
    }
    instances.flip();
    return to;
  }
}
