package dev.framelab.engine.loop;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;

/** The keys of one iteration, and which of them the game has seen. Application thread only. */
final class Keyboard implements Keys {
  private long held;
  private long read;

  /** Fixes the keys for an iteration, so that two reads in it cannot disagree. */
  void set(long held) {
    this.held = held;
  }

  @Override
  public boolean isDown(Key key) {
    boolean down = KeyMask.has(held, key);
    read = KeyMask.with(read, key, down);
    return down;
  }

  /** Counts every held key as seen, since the simulation has had its chance to ask about it. */
  void markAllRead() {
    read = held;
  }

  long read() {
    return read;
  }
}
