package dev.framelab.benchmarks.windows;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;

/**
 * Five thousand meshes, of which a different hundred are drawn in each frame, so that counts keep
 * changing.
 */
public final class ManyAssets implements Game {
  private final Mesh[] meshes = new Mesh[5_000];
  private Effect effect;
  private int next;

  @Override
  public void initialise(Application application) {
    effect = Assets.loadEffect("standard", Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT);
    for (int i = 0; i < meshes.length; i++) {
      float x = i % 100 / 50f - 1;
      float y = Math.floorDiv(i, 100) / 25f - 1;
      meshes[i] =
          Assets.loadMesh(
              "mesh " + i,
              MeshData.of(new float[] {x, y, 0, x + 0.02f, y, 0, x, y + 0.04f, 0}, 0, 1, 2));
    }
  }

  @Override
  public void submit(Graphics graphics) {
    for (int i = 0; i < 100; i++) {
      graphics.submit(meshes[next], effect);
      next = (next + 1) % meshes.length;
    }
  }
}
