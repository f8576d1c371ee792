package dev.framelab.probes.agent.game;

import dev.framelab.probes.agent.stream.Lane;

/**
 * Measures one side of a game. It is made when the first OpenGL context is, on that thread. The
 * thread that presents calls it, and should not allocate in a usual frame.
 */
public interface Meter {
  /** The thread is about to present, or to wait for events or for a frame limiter. */
  default void waitBegins() {}

  default void waitEnded() {}

  /** The picture is whole, and is about to be presented. The wait has begun. */
  default void presenting(long window, boolean ofGlfw) {}

  /** The frame is over. What is written now still belongs to it. */
  default void presented(Lane lane) {}

  /** The frame's record has been written. Longer work stops the clock first. */
  default void betweenFrames() {}

  /** The JVM is ending. A shutdown hook calls this, while the game may still be running. */
  default void exiting() {}
}
