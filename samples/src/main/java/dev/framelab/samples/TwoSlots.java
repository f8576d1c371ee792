package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Holder;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Pair;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;

/** A frame with no slot to spare, filled by one batch. Holders keep the game's references. */
public final class TwoSlots implements Game {
  private final Holder<Mesh> sun = new Holder<>();
  private final Holder<Mesh> planet = new Holder<>();
  private final Holder<Effect> sunset = new Holder<>();
  private final Holder<Effect> waves = new Holder<>();
  private Pair[] batch;

  public TwoSlots() {}

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle("Two slots")
        .withCapacity(2)
        .withControl("Hide sun", Key.H)
        .withControl("Same effect", Key.A);
  }

  @Override
  public void initialise(Application application) {
    sun.set(Assets.loadMesh("sun", Shapes.star(14, 0.6f, -0.3f, 0.25f)));
    planet.set(Assets.loadMesh("planet", Shapes.polygon(64, 0.32f, 0.5f, -0.45f)));
    sunset.set(Effects.load("sunset"));
    waves.set(Effects.load("waves"));
    batch = new Pair[] {new Pair(sun.get(), sunset.get()), new Pair(planet.get(), waves.get())};
    simulationInput(application.keys());
  }

  @Override
  public void simulationInput(Keys keys) {
    batch[0].setVisible(!keys.isDown(Key.H));
    batch[1].setEffect(keys.isDown(Key.A) ? sunset.get() : waves.get());
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submitClearColour(0.12f, 0.04f, 0.16f);
    graphics.submitSquareView();
    graphics.submit(batch);
  }

  @Override
  public void cleanUp() {
    sun.release();
    planet.release();
    sunset.release();
    waves.release();
  }
}
