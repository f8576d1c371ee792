package dev.framelab.engine.profile;

import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.engine.profile.hook.Watcher;

/** A named number that FrameLab reads once a frame, when the frame has been filled. */
public final class Counter {
  private final int id;

  Counter(int id) {
    this.id = id;
  }

  /**
   * Gives the counter a value, which it keeps until the next call. Any thread may call it.
   *
   * @param value any number; NaN and the infinities mean that it has no value
   */
  public void set(double value) {
    Watcher watcher = Hook.watcher();
    if (watcher != null) {
      watcher.counted(id, value);
    }
  }
}
