package dev.framelab.engine.profile;

import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.engine.profile.hook.Watcher;

/**
 * A named stretch of code that FrameLab times. Zones may nest and recurse, and several threads may
 * be in one zone at once. Open it with {@code try}, so that it is closed on every path.
 */
public final class Zone implements AutoCloseable {
  private final int id;

  Zone(int id) {
    this.id = id;
  }

  /**
   * Starts the zone on the calling thread.
   *
   * @return this zone, for {@code try} to close
   */
  public Zone open() {
    Watcher watcher = Hook.watcher();
    if (watcher != null) {
      watcher.opened(id);
    }
    return this;
  }

  /** Ends the zone that the calling thread opened. A wrong call is a finding, and never throws. */
  @Override
  public void close() {
    Watcher watcher = Hook.watcher();
    if (watcher != null) {
      watcher.closed(id);
    }
  }
}
