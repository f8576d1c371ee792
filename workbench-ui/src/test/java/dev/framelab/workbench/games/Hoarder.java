package dev.framelab.workbench.games;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** A user's game that uses the heap as the system property "script" says. */
public final class Hoarder implements Game {
  /** Ten megabytes a second at 60 Hz, in kilobytes. */
  private static final int KB_A_FRAME = 171;

  private static final MeshData TRIANGLE =
      MeshData.of(new float[] {-1, -1, 0, 1, -1, 0, 0, 1, 0}, 0, 1, 2);

  @SuppressWarnings("JdkObsolete") // It grows by the same bytes for each entry.
  private static final List<Object> KEPT = new LinkedList<>();

  static volatile Object garbage;

  private final List<String> scripts = List.of(System.getProperty("script", "").split(","));
  private final Object[] recent = new Object[30 * KB_A_FRAME];
  private Effect effect;
  private int frame;

  @Override
  public void initialise(Application application) {
    effect = Assets.loadEffect("plain", Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT);
  }

  @Override
  public void submit(Graphics graphics) {
    frame++;
    for (int i = 0; i < scripts.size(); i++) {
      switch (scripts.get(i)) {
        case "planted" -> plant();
        case "worker" -> {
          if (frame == 60) {
            CompletableFuture.runAsync(this::work).join();
          }
        }
        case "spawn" -> spawn(graphics);
        case "keep" -> keep(KB_A_FRAME);
        case "level" -> keep(frame == 170 ? 50_000 : 0);
        case "churn" -> churn();
        case "flood" -> flood();
        case "fill" -> fillAt(30);
        case "fill-on-thread" -> {
          if (frame == 30) {
            new Thread(() -> fill(20_000)).start();
          }
        }
        case "fill-unseen" -> {
          if (frame == 30) {
            Thread filler = new Thread(Hoarder::fillUnseen);
            filler.setDaemon(true);
            filler.start();
          }
        }
        default -> {}
      }
    }
  }

  private void plant() {
    sixteen();
    kilobyte();
    everyFourth();
    inLibrary();
    if (frame < 10) {
      inWarmUp();
    }
  }

  private static void sixteen() {
    garbage = new Object();
  }

  private static void kilobyte() {
    garbage = new byte[1008];
  }

  private void everyFourth() {
    if (frame % 4 == 0) {
      garbage = new int[100_000];
    }
  }

  /** A list of 24 bytes, and its array of 56. */
  private static void inLibrary() {
    garbage = new ArrayList<String>(10);
  }

  private static void inWarmUp() {
    garbage = new long[1_000_000];
  }

  private void work() {
    garbage = new double[10_000];
  }

  private void spawn(Graphics graphics) {
    Mesh rock = Assets.loadMesh("rock", TRIANGLE);
    graphics.submit(rock, effect);
    rock.release();
  }

  private static void keep(int kilobytes) {
    for (int i = 0; i < kilobytes; i++) {
      KEPT.add(new byte[984]); // With the list's node, 1,024 bytes.
    }
  }

  /** Each object lives for half a second, which is long enough to outlive a young collection. */
  private void churn() {
    for (int i = 0; i < KB_A_FRAME; i++) {
      recent[frame % 30 * KB_A_FRAME + i] = new byte[1008];
      garbage = new byte[8000];
    }
  }

  /** The optimising compiler soon sees that the pair is never needed, and stops making it. */
  private void flood() {
    for (int i = 0; i < 2_000; i++) {
      int[] pair = {i, frame};
      garbage = new long[pair[0] & pair[1] & 1];
    }
  }

  private void fillAt(int first) {
    if (frame >= first) {
      fill(20_000);
    }
  }

  /**
   * Swallows the error. A later collection may free a little of the probes' garbage, which is room
   * enough for a game that allocates nothing to play on for ever. So that room is filled too.
   */
  private static void fillUnseen() {
    LockSupport.parkNanos(1); // Its first call may need heap.
    while (true) {
      try {
        fill(64);
      } catch (OutOfMemoryError swallowed) {
        LockSupport.parkNanos(10_000_000_000L);
      }
    }
  }

  /** With small objects, the JVM collects for a long time before it gives up. */
  private static void fill(int bytes) {
    while (true) {
      KEPT.add(new byte[bytes]);
    }
  }

  @Override
  public void cleanUp() {
    Assets.release(effect);
  }
}
