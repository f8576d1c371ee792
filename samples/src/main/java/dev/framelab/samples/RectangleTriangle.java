package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;

/** Two meshes that share one effect, until a key gives the triangle another. */
public final class RectangleTriangle implements Game {
  private static final RenderState[] STATE = {
    RenderState.DEPTH_TEST, RenderState.DEPTH_WRITE, RenderState.DRAW_BOTH_SIDES
  };

  private Mesh rectangle;
  private Mesh triangle;
  private Effect standard;
  private Effect animated;
  private boolean hideRectangle;
  private boolean animateTriangle;

  public RectangleTriangle() {}

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle("Rectangle and triangle")
        .withCapacity(100)
        .withControl("Hide rectangle", Key.H)
        .withControl("Animated effect", Key.A);
  }

  @Override
  public void initialise(Application application) {
    float[] corners = {0.2f, -0.3f, 0, 0.8f, -0.3f, 0, 0.5f, 0.3f, 0};
    rectangle = Assets.loadMesh("rectangle", Shapes.rectangle(-0.8f, -0.3f, -0.2f, 0.3f));
    triangle = Assets.loadMesh("triangle", MeshData.of(corners, 0, 1, 2));
    standard = Effects.standard(STATE);
    animated = Effects.load("animated", STATE);
    simulationInput(application.keys()); // A key may be held before the first step.
  }

  @Override
  public void simulationInput(Keys keys) {
    hideRectangle = keys.isDown(Key.H);
    animateTriangle = keys.isDown(Key.A);
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submitClearColour(0, 0, 0.25f);
    if (!hideRectangle) {
      graphics.submit(rectangle, standard);
    }
    graphics.submit(triangle, animateTriangle ? animated : standard);
  }

  @Override
  public void cleanUp() {
    Assets.release(rectangle, triangle, standard, animated);
  }
}
