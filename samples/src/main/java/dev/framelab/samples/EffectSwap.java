package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;

/** Meshes and effects are separate assets: either effect can draw either mesh. */
public final class EffectSwap implements Game {
  private Mesh hexagon;
  private Mesh star;
  private Effect sunset;
  private Effect waves;
  private boolean onlyOne;
  private boolean exchanged;

  public EffectSwap() {}

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle("Effect swap")
        .withCapacity(5)
        .withControl("Draw only one", Key.SPACE)
        .withControl("Exchange effects", Key.CTRL);
  }

  @Override
  public void initialise(Application application) {
    hexagon = Assets.loadMesh("hexagon", Shapes.polygon(6, 0.42f, -0.48f, 0));
    star = Assets.loadMesh("star", Shapes.star(5, 0.46f, 0.45f, -0.04f));
    sunset = Effects.load("sunset");
    waves = Effects.load("waves");
    simulationInput(application.keys());
  }

  @Override
  public void simulationInput(Keys keys) {
    onlyOne = keys.isDown(Key.SPACE);
    exchanged = keys.isDown(Key.CTRL);
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submitClearColour(0.08f, 0.08f, 0.12f);
    graphics.submitSquareView();
    graphics.submit(hexagon, exchanged ? waves : sunset);
    if (!onlyOne) {
      graphics.submit(star, exchanged ? sunset : waves);
    }
  }

  @Override
  public void cleanUp() {
    Assets.release(hexagon, star, sunset, waves);
  }
}
