package dev.framelab.workbench.session;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.input.Key;
import dev.framelab.probes.wire.HostKeys;

/** What the game is told is held: keys under a finger, and keys latched by their toggles. */
public final class HeldKeys {
  private long pressed;
  private long latched;
  private volatile HostKeys sent = HostKeys.NONE;

  /** Any thread may read it; the window's thread makes the changes. */
  HostKeys forEngine() {
    return sent;
  }

  public long mask() {
    return pressed | latched;
  }

  public boolean isHeld(Key key) {
    return KeyMask.has(mask(), key);
  }

  public void setPressed(Key key, boolean down) {
    pressed = KeyMask.with(pressed, key, down);
    send();
  }

  public void toggleLatch(Key key) {
    latched = KeyMask.with(latched, key, !KeyMask.has(latched, key));
    send();
  }

  /** A release is never delivered once the focus has left the window. */
  public void releasePressed() {
    pressed = 0;
    send();
  }

  void releaseLatched() {
    latched = 0;
    send();
  }

  private void send() {
    if (mask() != sent.mask()) {
      sent = HostKeys.changedNow(mask());
    }
  }
}
