package dev.framelab.probes.recorder;

/**
 * Nanoseconds since the run began. It stands still during a pause, so that no phase includes one.
 */
final class RunClock {
  private static final long RUNNING = -1;

  private volatile State state = new State(System.nanoTime(), RUNNING, 0);

  private volatile Runnable onChange = () -> {};

  private record State(long origin, long stoppedAt, long lastResumed) {}

  @SuppressWarnings("ReferenceEquality") // Each change makes a new state.
  long now() {
    while (true) {
      State seen = state;
      long now = seen.stoppedAt() == RUNNING ? System.nanoTime() - seen.origin() : seen.stoppedAt();
      // A thread that a check of the heap held between those two lines has the pause in its
      // reading.
      if (seen == state) {
        return now;
      }
    }
  }

  boolean isRunning() {
    return state.stoppedAt() == RUNNING;
  }

  /** The listener is called on the render thread, after each stop and each resumption. */
  void onChange(Runnable listener) {
    onChange = listener;
  }

  /** Returns when the last pause ended. A span that starts before then leaves that pause out. */
  long lastResumed() {
    return state.lastResumed();
  }

  /** Render thread: holds the clock at its present reading. */
  void stop() {
    state = new State(state.origin(), now(), state.lastResumed());
    onChange.run();
  }

  /** Render thread: lets the clock run on from the reading at which it stopped. */
  void resume() {
    long stoppedAt = state.stoppedAt();
    if (stoppedAt != RUNNING) {
      state = new State(System.nanoTime() - stoppedAt, RUNNING, stoppedAt);
      onChange.run();
    }
  }
}
