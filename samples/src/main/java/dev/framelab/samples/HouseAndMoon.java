package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;

/** Neither effect draws both sides of a triangle, so one wound clockwise would not be seen. */
public final class HouseAndMoon implements Game {
  private static final float[] HOUSE = {
    -0.25f, -0.8f, 0, 0.65f, -0.8f, 0, 0.65f, -0.1f, 0, -0.25f, -0.1f, 0, // walls
    -0.42f, -0.1f, 0, 0.82f, -0.1f, 0, 0.2f, 0.45f, 0 // roof
  };

  private Mesh house;
  private Mesh moon;
  private Effect fading;
  private Effect standard;

  public HouseAndMoon() {}

  @Override
  public Settings settings() {
    return Settings.defaults().withTitle("House and moon").withCapacity(16);
  }

  @Override
  public void initialise(Application application) {
    int wall = 0xFFFFFFFF;
    int roof = 0xFFB0B0B0;
    MeshData wallsAndRoof =
        MeshData.of(HOUSE, 0, 1, 2, 0, 2, 3, 4, 5, 6)
            .withColours(wall, wall, wall, wall, roof, roof, roof);
    house = Assets.loadMesh("house", wallsAndRoof);
    moon = Assets.loadMesh("moon", Shapes.crescent(0.26f, -0.55f, 0.62f));
    fading = Effects.load("fading");
    standard = Effects.standard();
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submitClearColour(0.04f, 0.06f, 0.24f);
    graphics.submitSquareView();
    graphics.submit(house, fading);
    graphics.submit(moon, standard);
  }

  @Override
  public void cleanUp() {
    Assets.release(house, moon, fading, standard);
  }
}
