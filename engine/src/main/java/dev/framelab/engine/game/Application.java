package dev.framelab.engine.game;

import dev.framelab.engine.input.Keys;

/** The running engine, as the game sees it. Application thread only, except {@link #quit}. */
public interface Application {
  /** {@return the keyboard and the mouse, which can be read from {@link Game#initialise} on} */
  Keys keys();

  /**
   * Speeds the simulation up or slows it down.
   *
   * @param rate simulated seconds a second, from 0 (stopped) to 1,000; it starts at 1
   */
  void setSimulationRate(float rate);

  /**
   * Chooses where objects and the camera are drawn between steps.
   *
   * @param on true, as at the start, for where their velocities lead; false for the last step's
   *     place
   */
  void setPrediction(boolean on);

  /** Starts a clean shutdown. Any thread may call it. */
  void quit();
}
