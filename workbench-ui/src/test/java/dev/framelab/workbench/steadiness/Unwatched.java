package dev.framelab.workbench.steadiness;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;

/**
 * Once the file "stopped" is in its folder, this game overfills both rings, changes its counts
 * while nobody can see it, and makes the file "done".
 */
public final class Unwatched implements Game {
  /** About 100 such frames fill the ring. */
  private static final int PAIRS = 20_000;

  private final File folder = new File(System.getProperty("folder"));
  private final int frames = Integer.getInteger("frames");
  private Effect effect;
  private Mesh kept;
  private Mesh gone;
  private Mesh late;
  private int unseen;

  @Override
  public Settings settings() {
    return Settings.defaults().withCapacity(PAIRS);
  }

  @Override
  public void initialise(Application application) {
    effect =
        Assets.loadEffect(
            "plain",
            Shader.STANDARD_VERTEX,
            Shader.STANDARD_FRAGMENT,
            RenderState.DEPTH_TEST,
            RenderState.DEPTH_WRITE);
    kept = point("kept");
    gone = point("gone");
  }

  @Override
  public void submit(Graphics graphics) {
    if (unseen == frames || !new File(folder, "stopped").exists()) {
      graphics.submit(kept, effect);
      return;
    }
    IntStream.range(0, PAIRS).forEach(i -> graphics.submit(kept, effect));
    IntStream.range(0, 20).forEach(i -> System.out.println("chatter ".repeat(200)));
    if (++unseen == frames - 5) {
      IntStream.range(0, 3).forEach(i -> kept.retain());
      gone.release();
      gone = null;
      late = point("late");
    } else if (unseen == frames) {
      try {
        new File(folder, "done").createNewFile();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public void cleanUp() {
    Assets.release(effect, kept, gone, late);
    if (late != null) {
      Assets.release(kept, kept, kept);
    }
  }

  private static Mesh point(String name) {
    return Assets.loadMesh(name, MeshData.of(new float[9], 0, 1, 2));
  }
}
