package dev.framelab.engine.loop;

/**
 * Lets a host hold the engine between its phases, and slow its time. By default it does neither.
 */
public interface Conductor {
  Conductor NONE = new Conductor() {};

  /**
   * Asked on the phase's own thread before an update, submit, swap, draw, present or release. A
   * thread that is refused parks, and asks again when it is unparked.
   */
  default boolean mayBegin(Phase phase) {
    return true;
  }

  /** Application thread: how much of the real time since the last update the game is to see. */
  default long gameNanos(long elapsedNanos) {
    return elapsedNanos;
  }
}
