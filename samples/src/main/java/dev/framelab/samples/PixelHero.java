package dev.framelab.samples;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;

/** Two meshes made from character grids, with a colour on every vertex. */
public final class PixelHero implements Game {
  private Mesh hero;
  private Mesh star;
  private Effect standard;
  private Effect icy;
  private Effect twinkle;
  private boolean frozen;
  private boolean hideStar;

  public PixelHero() {}

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle("Pixel hero")
        .withIcon(requireNonNull(PixelHero.class.getResource("star.png")))
        .withCapacity(16)
        .withControl("Icy hero", Key.C)
        .withControl("Hide star", Key.H);
  }

  @Override
  public void initialise(Application application) {
    hero = Assets.loadMesh("hero", PixelArt.hero(0, -0.05f));
    star = Assets.loadMesh("star", PixelArt.star(0.68f, 0.63f));
    standard = Effects.standard();
    icy = Effects.load("icy");
    twinkle = Effects.load("twinkle");
    simulationInput(application.keys());
  }

  @Override
  public void simulationInput(Keys keys) {
    frozen = keys.isDown(Key.C);
    hideStar = keys.isDown(Key.H);
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submitClearColour(0.2f, 0.32f, 0.48f);
    graphics.submitSquareView();
    graphics.submit(hero, frozen ? icy : standard);
    if (!hideStar) {
      graphics.submit(star, twinkle);
    }
  }

  @Override
  public void cleanUp() {
    Assets.release(hero, star, standard, icy, twinkle);
  }
}
