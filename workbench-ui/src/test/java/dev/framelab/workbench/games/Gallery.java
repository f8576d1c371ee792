package dev.framelab.workbench.games;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Material;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import java.nio.file.Path;
import org.joml.Matrix4f;

/**
 * Two tinted squares, whose materials share a texture and an effect. It leaks one material, and the
 * model that the system property "model" names, if there is one.
 */
public final class Gallery implements Game {
  private final Matrix4f left = new Matrix4f().translation(-0.5f, 0, 0);
  private final Matrix4f right = new Matrix4f().translation(0.5f, 0, 0);
  private Mesh square;
  private Material brick;
  private Material moss;
  private Model model;

  @Override
  public Settings settings() {
    return Settings.defaults().withCapacity(10).withTints();
  }

  @Override
  public void initialise(Application application) {
    float[] corners = {-0.4f, -0.4f, 0, 0.4f, -0.4f, 0, 0.4f, 0.4f, 0, -0.4f, 0.4f, 0};
    square =
        Assets.loadMesh(
            "square",
            MeshData.of(corners, 0, 1, 2, 0, 2, 3)
                .withTextureCoordinates(0, 1, 1, 1, 1, 0, 0, 0)
                .withNormals(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1));
    Texture tiles =
        Assets.loadTexture(
            "tiles",
            TextureData.of(2, 2, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF)
                .withFilter(TextureData.Filter.NEAREST)
                .withWrap(TextureData.Wrap.CLAMP));
    Effect unlit = Assets.loadEffect("unlit", Shader.MATERIAL_VERTEX, Shader.TEXTURED_FRAGMENT);
    MaterialData tiled = MaterialData.of(unlit).withTextures(tiles);
    brick = Assets.loadMaterial("brick", tiled.withColour(0xFFFF3300).withValues(1, 2, 3, 4));
    moss = Assets.loadMaterial("moss", tiled);
    Assets.release(tiles, unlit);
    String file = System.getProperty("model");
    model = file == null ? null : Assets.loadModel(Path.of(file));
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submit(square, brick, left, 0xFFCCCCCC);
    graphics.submit(square, moss, right, 0xFFFFFFFF);
    if (model != null) {
      graphics.submit(model, right);
    }
  }

  @Override
  public void cleanUp() {
    Assets.release(square, moss);
  }
}
