package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Font;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;
import org.joml.Matrix4f;
import org.joml.Vector2f;

/**
 * A small game: burst rockets in the way of the meteors before they reach the town. A meteor that
 * is caught bursts too, and each one in such a chain is worth more than the last.
 *
 * <p>This class reads the input and draws. {@link StarfallRules} is the game itself, and {@link
 * StarfallText} writes over the picture.
 */
public final class Starfall implements Game {
  /** The scenery and the tower, the houses, the rockets that are ready, and the sight. */
  private static final int FIXED_SLOTS = 6 + StarfallRules.LIVES + StarfallRules.ROCKETS + 1;

  /** Every pool full, with all the text: no frame can need more. */
  private static final int CAPACITY =
      FIXED_SLOTS
          + StarfallRules.MOST_METEORS
          + StarfallRules.ROCKETS
          + StarfallRules.MOST_BLASTS
          + StarfallRules.MOST_SPARKS
          + StarfallText.MOST_CHARACTERS;

  /** Places are predicted between steps, but sizes and tints are not, so the steps are short. */
  private static final int STEPS_A_SECOND = 60;

  private static final int ICE = 0x9FE8FF;
  private static final int FIRE = 0xFFB347;
  private static final int[] CHAIN_COLOURS = {ICE, 0xFFE066, FIRE, 0xFF6B6B, 0xF06BFF};
  private static final float[] HOUSE_X = {-0.26f, 0.3f, -0.54f, 0.64f, -0.82f};

  private final Matrix4f transform = new Matrix4f();
  private final Vector2f aim = new Vector2f();

  /** The place in the field that the picture's top right corner shows. */
  private final Vector2f corner = new Vector2f(1, 1);

  private Mesh sky;
  private Mesh hills;
  private Mesh moon;
  private Mesh stars;
  private Mesh house;
  private Mesh tower;
  private Mesh comet;
  private Mesh ring;
  private Mesh glow;
  private Mesh sight;
  private Effect blended;
  private Font font;
  private StarfallRules rules;
  private StarfallText text;

  public Starfall() {}

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle("Starfall")
        .withWindowSize(720, 720)
        .withCapacity(CAPACITY)
        .withTints()
        .withStepsPerSecond(STEPS_A_SECOND)
        .withControl("Fire", Key.SPACE);
  }

  @Override
  public void initialise(Application application) {
    sky = Assets.loadMesh("sky", Shapes.gradient(0xFF7A4577, 0xFF232459, 0xFF090C26));
    hills = Assets.loadMesh("hills", StarfallArt.hills());
    moon = Assets.loadMesh("moon", Shapes.crescent(0.1f, -0.66f, 0.62f));
    stars = Assets.loadMesh("stars", StarfallArt.stars());
    house = Assets.loadMesh("house", StarfallArt.house());
    tower = Assets.loadMesh("tower", StarfallArt.tower());
    comet = Assets.loadMesh("comet", StarfallArt.comet());
    ring = Assets.loadMesh("ring", Shapes.disc(0x10FFFFFF, 0x20FFFFFF, 0x48FFFFFF, 0xE0FFFFFF));
    glow = Assets.loadMesh("glow", Shapes.disc(0xFFFFFFFF, 0xFFFFFFFF, 0x00FFFFFF));
    sight = Assets.loadMesh("sight", StarfallArt.sight());
    blended = Effects.standard(RenderState.ALPHA_BLENDING);
    font = Assets.loadFont();
    rules = new StarfallRules(comet, ring, glow, blended);
    // A head start, so that the very first picture has meteors in it.
    for (int i = 0; i < 3 * STEPS_A_SECOND; i++) {
      rules.step(1f / STEPS_A_SECOND);
    }
    text = new StarfallText(font, rules, corner);
  }

  @Override
  public void step(float seconds) {
    rules.step(seconds);
  }

  @Override
  public void simulationInput(Keys keys) {
    aim.set(keys.mouse().squareX(), keys.mouse().squareY());
    // Unlike isDown, wasPressed is true once for each press, however short or long it is.
    if (keys.wasPressed(Key.MOUSE_LEFT) || keys.wasPressed(Key.SPACE)) {
      rules.press(aim.x, aim.y);
    }
  }

  /** Nothing tests depth, so each thing covers those that were submitted before it. */
  @Override
  public void submit(Graphics graphics) {
    graphics.submitSquareView();
    corner.set(Math.max(1, graphics.aspectRatio()), Math.max(1, 1 / graphics.aspectRatio()));
    submitScenery(graphics);
    submitTown(graphics);
    submitActors(graphics);
    if (rules.stage() == StarfallRules.Stage.PLAYING) {
      place(graphics, sight, aim.x, aim.y, 1, tint(ICE, rules.ammunition() >= 1 ? 1 : 0.35f));
    }
    text.submit(graphics);
  }

  private void submitScenery(Graphics graphics) {
    // A tint can only darken, so the sky turns red by losing its green and its blue.
    int rest = (int) (255 - 190 * rules.shock());
    transform.scaling(corner.x, corner.y, 1);
    graphics.submit(sky, blended, transform, 0xFFFF0000 | rest << 8 | rest);
    graphics.submit(stars, blended);
    place(graphics, moon, 0, 0, 1, 0xFFFFF2CC);
    transform.translation(0, StarfallRules.GROUND + 0.2f, 0).scale(corner.x, 1, 1);
    graphics.submit(hills, blended, transform, 0xFF35285A);
    transform.translation(0, StarfallRules.GROUND + 0.02f, 0).scale(2 * corner.x, 0.2f, 1);
    graphics.submit(hills, blended, transform, 0xFF14122B);
  }

  private void submitTown(Graphics graphics) {
    for (int i = 0; i < StarfallRules.LIVES; i++) {
      int light = i < rules.lives() ? 0xFFFFFFFF : 0xFF30304C;
      place(graphics, house, HOUSE_X[i], StarfallRules.GROUND, 1 - 0.15f * (i % 3), light);
    }
    place(graphics, tower, 0, StarfallRules.GROUND, 1, 0xFFFFFFFF);
    for (int i = 0; i < StarfallRules.ROCKETS; i++) {
      float loaded = Math.max(0, Math.min(1, rules.ammunition() - i));
      int colour = tint(ICE, loaded == 1 ? 1 : 0.35f);
      place(graphics, glow, 0.07f * (i - 1), StarfallRules.GROUND - 0.08f, 0.03f * loaded, colour);
    }
  }

  /** Three meshes serve all the actors, since each actor has a size and a colour of its own. */
  private void submitActors(Graphics graphics) {
    for (int i = 0; i < rules.blasts.size(); i++) {
      Actor blast = rules.blasts.get(i);
      int colour = CHAIN_COLOURS[Math.min(blast.chain, CHAIN_COLOURS.length - 1)];
      submit(
          graphics, blast, StarfallRules.radius(blast), tint(colour, 3 * (1 - blast.progress())));
    }
    for (int i = 0; i < rules.meteors.size(); i++) {
      Actor meteor = rules.meteors.get(i);
      submit(graphics, meteor, 0.028f, tint(FIRE, 4 * meteor.age));
    }
    for (int i = 0; i < rules.rockets.size(); i++) {
      submit(graphics, rules.rockets.get(i), 0.016f, tint(ICE, 1));
    }
    for (int i = 0; i < rules.sparks.size(); i++) {
      Actor spark = rules.sparks.get(i);
      submit(graphics, spark, 0.026f * (1 - spark.progress()), 0xFFFFE9A8);
    }
  }

  private static void submit(Graphics graphics, Actor actor, float scale, int tint) {
    actor.object.setScale(scale);
    actor.object.setTint(tint);
    graphics.submit(actor.object);
  }

  private void place(Graphics graphics, Mesh mesh, float x, float y, float scale, int tint) {
    graphics.submit(mesh, blended, transform.translation(x, y, 0).scale(scale), tint);
  }

  /** Adds an alpha to a colour. An opacity above 1 counts as 1. */
  static int tint(int rgb, float opacity) {
    return (int) (255 * Math.min(1, opacity)) << 24 | rgb;
  }

  @Override
  public void cleanUp() {
    Assets.release(sky, hills, moon, stars, house, tower, comet, ring, glow, sight, blended, font);
  }
}
