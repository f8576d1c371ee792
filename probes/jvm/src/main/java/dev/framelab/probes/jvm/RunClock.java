package dev.framelab.probes.jvm;

/**
 * Nanoseconds since the run began. It stands still during a pause, so that no phase includes one.
 */
public final class RunClock {
  private static final long RUNNING = -1;

  private volatile State state = new State(System.nanoTime(), RUNNING, 0);

  private volatile Runnable onChange = () -> {};

  private record State(long origin, long stoppedAt, long lastResumed) {}

  public long now() {
    // The time is read first. If a whole pause then passes, the new origin puts the reading too
    // early, and it is raised to the pause's own time. The other order would count the pause.
    long time = System.nanoTime();
    State seen = state;
    return seen.stoppedAt() == RUNNING
        ? Math.max(time - seen.origin(), seen.lastResumed())
        : seen.stoppedAt();
  }

  public boolean isRunning() {
    return state.stoppedAt() == RUNNING;
  }

  /** The listener is called on the render thread, after each stop and each resumption. */
  public void onChange(Runnable listener) {
    onChange = listener;
  }

  /** Returns when the last pause ended. A span that starts before then leaves that pause out. */
  public long lastResumed() {
    return state.lastResumed();
  }

  /** Render thread: holds the clock at its present reading. */
  public void stop() {
    state = new State(state.origin(), now(), state.lastResumed());
    onChange.run();
  }

  /** Render thread: lets the clock run on from the reading at which it stopped. */
  public void resume() {
    long stoppedAt = state.stoppedAt();
    if (stoppedAt != RUNNING) {
      state = new State(System.nanoTime() - stoppedAt, RUNNING, stoppedAt);
      onChange.run();
    }
  }
}
