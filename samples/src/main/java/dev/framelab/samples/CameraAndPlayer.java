package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;
import dev.framelab.engine.scene.Camera;
import dev.framelab.engine.scene.GameObject;

/** The simulation steps 15 times a second. Prediction makes it look like 60: hold P to compare. */
public final class CameraAndPlayer implements Game {
  private static final float SPEED = 1.5f;
  private static final RenderState[] STATE = {
    RenderState.DEPTH_TEST, RenderState.DEPTH_WRITE, RenderState.DRAW_BOTH_SIDES
  };

  private final Camera camera = new Camera(45, 0.1f, 100);
  private Application application;
  private Mesh heroMesh;
  private Mesh rocketMesh;
  private Mesh starMesh;
  private Effect standard;
  private Effect icy;
  private Effect twinkle;
  private GameObject player;
  private GameObject star;
  private boolean hideStar;

  public CameraAndPlayer() {}

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle("Camera and player")
        .withCapacity(16)
        .withTransforms()
        .withControl("Player left", Key.LEFT)
        .withControl("Player right", Key.RIGHT)
        .withControl("Player up", Key.UP)
        .withControl("Player down", Key.DOWN)
        .withControl("Camera in", Key.W)
        .withControl("Camera left", Key.A)
        .withControl("Camera out", Key.S)
        .withControl("Camera right", Key.D)
        .withControl("Rocket mesh", Key.SPACE)
        .withControl("Icy player", Key.C)
        .withControl("Hide star", Key.H)
        .withControl("No prediction", Key.P);
  }

  @Override
  public void initialise(Application application) {
    this.application = application;
    heroMesh = Assets.loadMesh("hero", PixelArt.hero(0, 0));
    rocketMesh = Assets.loadMesh("rocket", PixelArt.rocket());
    starMesh = Assets.loadMesh("star", PixelArt.star(0, 0));
    standard = Effects.standard(STATE);
    icy = Effects.load("icy", STATE);
    twinkle = Effects.load("twinkle", STATE);
    player = new GameObject(heroMesh, standard);
    star = new GameObject(starMesh, twinkle);
    star.body().position().set(0.8f, 0.8f, 0.5f);
    star.body().angularVelocity().set(0, 0, 0.8f);
    camera.body().position().set(0, 0, 4);
    simulationInput(application.keys());
  }

  @Override
  public void step(float seconds) {
    player.body().step(seconds);
    star.body().step(seconds);
    camera.body().step(seconds);
  }

  @Override
  public void simulationInput(Keys keys) {
    player
        .body()
        .velocity()
        .set(keys.axis(Key.LEFT, Key.RIGHT), keys.axis(Key.DOWN, Key.UP), 0)
        .mul(SPEED);
    camera.body().velocity().set(keys.axis(Key.A, Key.D), 0, keys.axis(Key.W, Key.S)).mul(SPEED);
    player.setMesh(keys.isDown(Key.SPACE) ? rocketMesh : heroMesh);
    player.setEffect(keys.isDown(Key.C) ? icy : standard);
    hideStar = keys.isDown(Key.H);
    application.setPrediction(!keys.isDown(Key.P));
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submitClearColour(0.2f, 0.32f, 0.48f);
    graphics.submitCamera(camera);
    graphics.submit(player);
    if (!hideStar) {
      graphics.submit(star);
    }
  }

  @Override
  public void cleanUp() {
    Assets.release(heroMesh, rocketMesh, starMesh, standard, icy, twinkle);
  }
}
