package dev.framelab.workbench.steadiness;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Keys;
import java.util.List;

/** A game that loads a mesh in every frame, and throws at one call of one hook. */
public final class Fragile implements Game {
  static final List<String> CALLED_ONCE =
      List.of("constructor", "settings", "initialise", "cleanUp");
  static final List<String> CALLED_OFTEN = List.of("input", "step", "simulationInput", "submit");

  private final String hook = System.getProperty("hook", "");
  private int callsLeft = Integer.getInteger("calls", 0);
  private Effect effect;
  private Mesh mesh;

  public Fragile() {
    at("constructor");
  }

  static Mesh triangle(String name) {
    return Assets.loadMesh(name, MeshData.of(new float[] {-1, -1, 0, 1, -1, 0, 0, 1, 0}, 0, 1, 2));
  }

  static Effect plain(String name) {
    return Assets.loadEffect(name, Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT);
  }

  @Override
  public Settings settings() {
    at("settings");
    return Settings.defaults().withStepsPerSecond(1000);
  }

  @Override
  public void initialise(Application application) {
    mesh = triangle("first");
    at("initialise");
    effect = plain("plain");
  }

  @Override
  public void input(Keys keys) {
    Mesh old = mesh;
    mesh = triangle("next");
    old.release();
    at("input");
  }

  @Override
  public void step(float seconds) {
    at("step");
  }

  @Override
  public void simulationInput(Keys keys) {
    at("simulationInput");
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submit(mesh, effect);
    at("submit");
    graphics.submit(mesh, effect);
  }

  @Override
  public void cleanUp() {
    Assets.release(mesh, effect);
    at("cleanUp");
  }

  private void at(String called) {
    if (called.equals(hook) && callsLeft-- == 0) {
      throw new IllegalStateException("thrown in " + hook);
    }
  }
}
