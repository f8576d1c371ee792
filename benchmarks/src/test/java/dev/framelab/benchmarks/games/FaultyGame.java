package dev.framelab.benchmarks.games;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;

/** A libGDX game with three planted faults. A comment marks the line of each for the test. */
public final class FaultyGame extends ApplicationAdapter {
  public static final int FRAMES = 300;
  public static final int HITCH_FRAME = 200;
  public static final int SPARKS = 50;

  private final Vector2[] sparks = new Vector2[SPARKS];
  private final Array<Vector2> waypoints = new Array<>();
  private SpriteBatch sprites;
  private Pixmap paint;
  private Texture hero;
  private Texture badge;
  private int frame;

  public static void main(String[] args) {
    new Lwjgl3Application(new FaultyGame(), GdxGame.silentWindow(128));
  }

  @Override
  public void create() {
    sprites = new SpriteBatch();
    paint = new Pixmap(32, 32, Pixmap.Format.RGBA8888);
    hero = new Texture(paint); // Never deleted either, but it is made only once.
    for (int i = 0; i < 30_000; i++) {
      waypoints.add(new Vector2(i, i));
    }
  }

  @Override
  public void render() {
    if (frame == HITCH_FRAME) {
      planRoute();
    }
    if (frame % 5 == 0) {
      badge = new Texture(paint); // The leak.
    }
    for (int i = 0; i < SPARKS; i++) {
      sparks[i] = new Vector2(i, frame); // The garbage.
    }
    ScreenUtils.clear(0, 0, 0, 1);
    sprites.begin();
    sprites.draw(hero, sparks[0].x, sparks[0].y);
    sprites.draw(badge, 0, 0);
    sprites.end();
    if (++frame == FRAMES) {
      Gdx.app.exit();
    }
  }

  /** The time goes in libGDX's code, so the game's line is not the top of the stack. */
  private void planRoute() {
    for (int i = 0; i < waypoints.size; i += 3) {
      waypoints.indexOf(waypoints.get(i), false); // The hitch.
    }
  }
}
