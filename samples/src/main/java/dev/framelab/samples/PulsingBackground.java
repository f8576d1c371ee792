package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;

/** The clear colour is frame data like any other, so it can change with every frame. */
public final class PulsingBackground implements Game {
  private static final float[] BOAT = {
    -0.5f, -0.6f, 0, 0.45f, -0.6f, 0, 0.7f, -0.3f, 0, -0.7f, -0.3f, 0, // hull
    -0.6f, -0.16f, 0, 0.2f, -0.3f, 0, 0.2f, 0.72f, 0 // sail
  };

  private Mesh boat;
  private Mesh rectangle;
  private Effect standard;
  private Effect waves;
  private boolean hideRectangle;
  private boolean otherEffect;

  public PulsingBackground() {}

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle("Pulsing background")
        .withCapacity(99)
        .withControl("Hide rectangle", Key.F1)
        .withControl("Change effect", Key.F2);
  }

  @Override
  public void initialise(Application application) {
    MeshData hullAndSail =
        MeshData.of(BOAT, 0, 1, 2, 0, 2, 3, 4, 5, 6)
            .withColours(
                0xFFA8552A, 0xFFA8552A, 0xFFE8944A, 0xFFE8944A, 0xFFE6DCC8, 0xFFFFFFFF, 0xFFFFFFFF);
    MeshData flag =
        Shapes.rectangle(0.2f, 0.48f, 0.56f, 0.72f)
            .withColours(0xFFF04A4A, 0xFFFF8A5C, 0xFFFF8A5C, 0xFFF04A4A);
    boat = Assets.loadMesh("boat", hullAndSail);
    rectangle = Assets.loadMesh("rectangle", flag);
    standard = Effects.standard();
    waves = Effects.load("waves");
    simulationInput(application.keys());
  }

  @Override
  public void simulationInput(Keys keys) {
    hideRectangle = keys.isDown(Key.F1);
    otherEffect = keys.isDown(Key.F2);
  }

  @Override
  public void submit(Graphics graphics) {
    float t = graphics.simulationSeconds();
    graphics.submitClearColour(
        (float) (0.15 + 0.1 * Math.cos(9 * t)),
        (float) (0.15 + 0.1 * Math.sin(2 * t)),
        (float) (0.25 - 0.2 * Math.cos(5 * t)));
    graphics.submitSquareView();
    graphics.submit(boat, otherEffect ? waves : standard);
    if (!hideRectangle) {
      graphics.submit(rectangle, standard);
    }
  }

  @Override
  public void cleanUp() {
    Assets.release(boat, rectangle, standard, waves);
  }
}
