package dev.framelab.probes.record;

/**
 * Nanoseconds since the run began. It stands still during a pause, so that no phase includes one.
 */
final class RunClock {
  private static final long RUNNING = -1;

  private volatile State state = new State(System.nanoTime(), RUNNING, 0);

  private record State(long origin, long stoppedAt, long lastResumed) {}

  long now() {
    State seen = state;
    return seen.stoppedAt() == RUNNING ? System.nanoTime() - seen.origin() : seen.stoppedAt();
  }

  /** Before this time, the clock's readings are not a fixed distance from real time. */
  long lastResumed() {
    return state.lastResumed();
  }

  /** Render thread. */
  void stop() {
    state = new State(state.origin(), now(), state.lastResumed());
  }

  /** Render thread. */
  void resume() {
    long stoppedAt = state.stoppedAt();
    if (stoppedAt != RUNNING) {
      state = new State(System.nanoTime() - stoppedAt, RUNNING, stoppedAt);
    }
  }
}
