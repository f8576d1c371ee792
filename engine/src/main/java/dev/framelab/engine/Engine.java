package dev.framelab.engine;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.Standalone;
import dev.framelab.engine.opengl.OpenGl;

/** Runs a game in its own window. */
public final class Engine {
  private Engine() {}

  /**
   * Runs the game until it quits, its window is closed or Esc is pressed. Call it from {@code
   * main}: the caller becomes the render thread, and a second thread calls the game's hooks. One
   * game runs at a time. Whatever a hook throws is thrown from here, after a clean shutdown.
   *
   * @param game the game to run
   * @throws IllegalStateException if there is no display or no OpenGL 3.3
   */
  public static void run(Game game) {
    Outcome outcome = Standalone.run(game, true, false, new WindowState(), OpenGl::inOwnWindow);
    Throwable failure = outcome.failure();
    if (failure instanceof RuntimeException exception) {
      throw exception;
    } else if (failure instanceof Error error) {
      throw error;
    } else if (failure != null) {
      throw new IllegalStateException(failure);
    }
  }
}
