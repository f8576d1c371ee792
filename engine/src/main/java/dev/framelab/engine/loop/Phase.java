package dev.framelab.engine.loop;

/** What a thread is doing. Each phase lasts until that thread begins another. */
public enum Phase {
  /** Application thread: input and simulation steps. */
  UPDATE,
  /** Application thread: waiting for an empty frame. */
  APPLICATION_WAIT,
  /** Application thread: filling the frame. */
  SUBMIT,
  /** Render thread: waiting for a filled frame. */
  RENDER_WAIT,
  /** Render thread: exchanging the two frames. */
  SWAP,
  DRAW,
  PRESENT,
  /** Render thread: the 60 Hz wait. */
  PACE,
  RELEASE,
  /** Render thread: loading and deleting assets for other threads, in the middle of a wait. */
  LOAD;

  public boolean onApplicationThread() {
    return this == UPDATE || this == APPLICATION_WAIT || this == SUBMIT;
  }

  public boolean isWait() {
    return this == APPLICATION_WAIT || this == RENDER_WAIT || this == PACE;
  }
}
