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

/**
 * What the labs share: a backdrop, and the key that turns each one's fault off. In a lab, a comment
 * that starts with "Faulty:" or "Right:" marks the rest of its block for the guide's Fix step.
 */
abstract class Lab implements Game {
  private Mesh ground;
  private Effect mint;
  private boolean fixed;
  private long frame;

  @Override
  public Settings settings() {
    return Settings.defaults().withTitle("Lab").withControl("Fix it", Key.F);
  }

  @Override
  public final void initialise(Application application) {
    ground = Assets.loadMesh("ground", Shapes.rectangle(-4, -4, 4, -0.75f));
    mint = Effects.load("mint");
    simulationInput(application.keys());
    load();
  }

  @Override
  public void simulationInput(Keys keys) {
    fixed = keys.isDown(Key.F);
  }

  @Override
  public final void submit(Graphics graphics) {
    graphics.submitClearColour(0.05f, 0.06f, 0.18f);
    graphics.submitSquareView();
    graphics.submit(ground, mint);
    submit(graphics, frame++);
  }

  @Override
  public final void cleanUp() {
    Assets.release(ground, mint);
    unload();
  }

  /** Whether F is held. */
  final boolean fixed() {
    return fixed;
  }

  abstract void load();

  /** Frames are counted from 0, as in the workbench. */
  abstract void submit(Graphics graphics, long frame);

  abstract void unload();
}
