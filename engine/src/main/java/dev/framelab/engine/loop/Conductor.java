package dev.framelab.engine.loop;

/**
 * Lets a host hold the engine between its phases, slow its time, and have it batch. By default it
 * does none of these.
 */
public interface Conductor {
  Conductor NONE = new Conductor() {};

  Conductor BATCHING =
      new Conductor() {
        @Override
        public boolean batches() {
          return true;
        }
      };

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

  /** Render thread: whether to sort and instance the frame that is about to be drawn. */
  default boolean batches() {
    return false;
  }
}
