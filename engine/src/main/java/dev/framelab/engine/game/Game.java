package dev.framelab.engine.game;

import dev.framelab.engine.input.Keys;

/**
 * A game's hooks. The application thread calls all but {@link #settings}, in this order:
 *
 * <pre>
 * initialise
 * repeat: input, step (0 to 5 times), simulationInput (if it stepped), submit
 * cleanUp
 * </pre>
 *
 * <p>To run in the workbench, a game needs a constructor without parameters.
 */
public interface Game {
  /** {@return what the engine must know before it starts} Called once, on the render thread. */
  default Settings settings() {
    return Settings.defaults();
  }

  /**
   * Loads assets and sets up the scene.
   *
   * @param application the running engine, which the game may keep
   */
  default void initialise(Application application) {}

  /**
   * Reads input that must work even while the simulation stands still. Called every iteration.
   *
   * @param keys the keyboard and the mouse
   */
  default void input(Keys keys) {}

  /**
   * Advances the simulation.
   *
   * @param seconds always the same: 1/15 s unless the settings say otherwise
   */
  default void step(float seconds) {}

  /**
   * Reads input that changes the simulation. Called only in an iteration that stepped, and told of
   * the presses and releases in between.
   *
   * @param keys the keyboard and the mouse
   */
  default void simulationInput(Keys keys) {}

  /**
   * Says what the next frame shows, while the render thread draws the one before.
   *
   * @param graphics the frame to fill; valid only during this call
   */
  void submit(Graphics graphics);

  /** Releases the game's references. Called once, even if another hook threw. */
  default void cleanUp() {}
}
