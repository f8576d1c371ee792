package dev.framelab.benchmarks.contenders;

import com.sun.management.ThreadMXBean;
import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Draws nothing. In every other stretch of frames, it retains and releases its meshes in turn,
 * 2,500 times each way in a frame.
 */
@SuppressWarnings("deprecation") // Java 17 has no other way to a thread's id.
public final class RetainingGame implements Game {
  public static final String ASSETS = "benchmark.assets";
  public static final int PAIRS = 2_500;

  /** A second, so that a stretch includes the work that the probes do five times a second. */
  public static final int STRETCH = 60;

  /**
   * Begins the line that gives a stretch's nanoseconds in the calls and on the courier, and its
   * bytes.
   */
  public static final String RESULT = "stretch ";

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final List<Mesh> meshes = new ArrayList<>();

  /** The ids of the game's thread and of the probes' courier, which sends what they find. */
  private long[] measured = {};

  private long frame;
  private long nanos;
  private long courierBefore;
  private long bytesBefore;

  @Override
  public void initialise(Application application) {
    for (int i = Integer.getInteger(ASSETS, 1); i > 0; i--) {
      meshes.add(Assets.loadMesh("mesh", MeshData.of(new float[9], 0, 1, 2)));
    }
    Thread courier =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().contains("courier"))
            .findFirst()
            .orElseThrow();
    measured = new long[] {Thread.currentThread().getId(), courier.getId()};
  }

  @Override
  public void submit(Graphics graphics) {
    long start = System.nanoTime();
    if (frame / STRETCH % 2 == 1) {
      for (int i = 0; i < PAIRS; i++) {
        Mesh mesh = meshes.get(i % meshes.size());
        mesh.retain();
        mesh.release();
      }
    }
    nanos += System.nanoTime() - start;
    if (++frame % STRETCH == 0) {
      long courier = threads.getThreadCpuTime(measured[1]);
      long bytes = LongStream.of(threads.getThreadAllocatedBytes(measured)).sum();
      System.out.println(
          RESULT + nanos + " " + (courier - courierBefore) + " " + (bytes - bytesBefore));
      nanos = 0;
      courierBefore = courier;
      bytesBefore = bytes;
    }
  }

  @Override
  public void cleanUp() {
    meshes.forEach(Mesh::release);
  }
}
