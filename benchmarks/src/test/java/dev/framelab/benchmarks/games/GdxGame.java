package dev.framelab.benchmarks.games;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.framelab.benchmarks.scene.GdxSwarm;
import dev.framelab.benchmarks.scene.Swarm;

/**
 * The libGDX swarm, drawn into a texture that is shown under a line of text. Its witness's figure
 * is the draws that libGDX's own profiler counted.
 */
public final class GdxGame extends ApplicationAdapter {
  /** libGDX presents a new window so many times before the game draws. */
  public static final int BLANK_FRAMES = 2;

  private final Witness witness;
  private GLProfiler profiler;
  private GdxSwarm swarm;
  private FrameBuffer target;
  private SpriteBatch sprites;
  private BitmapFont font;

  private GdxGame(Witness witness) {
    this.witness = witness;
  }

  public static void main(String[] args) {
    new Lwjgl3Application(new GdxGame(new Witness(args[0])), silentWindow(Swarm.SIDE));
  }

  static Lwjgl3ApplicationConfiguration silentWindow(int side) {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setWindowedMode(side, side);
    configuration.setForegroundFPS(60);
    configuration.disableAudio(true);
    return configuration;
  }

  @Override
  public void create() {
    profiler = new GLProfiler(Gdx.graphics);
    profiler.setListener(
        error -> {
          throw new IllegalStateException("OpenGL reported error " + error);
        });
    profiler.enable();
    swarm = new GdxSwarm();
    target = new FrameBuffer(Pixmap.Format.RGBA8888, Swarm.SIDE, Swarm.SIDE, true);
    sprites = new SpriteBatch();
    font = new BitmapFont();
  }

  @Override
  public void render() {
    profiler.reset();
    target.begin();
    ScreenUtils.clear(0, 0, 0, 1, true);
    swarm.draw(witness.frame());
    target.end();
    sprites.begin();
    sprites.draw(target.getColorBufferTexture(), 0, 0);
    font.draw(sprites, "Frame " + witness.frame(), 8, 24);
    sprites.end();
    if (!witness.sees(profiler.getDrawCalls())) {
      Gdx.app.exit();
    }
  }

  @Override
  public void dispose() {
    font.dispose();
    sprites.dispose();
    target.dispose();
  }
}
