package dev.framelab.engine.loop;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.game.Control;
import dev.framelab.engine.input.Key;

/** Tells the listener of each press, and keeps track of which keys the game has seen. */
final class ProbedKeyboard extends Keyboard {
  private final EngineListener listener;

  /** The mouse's buttons count only once the game shows an interest, since any window gets them. */
  private long used = ~KeyMask.BUTTONS;

  private long read;
  private long tapped;

  ProbedKeyboard(EngineRun run) {
    super(run.window);
    listener = run.listener;
    for (Control control : run.settings.controls()) {
      use(control.key());
    }
  }

  @Override
  void press(int key, long place, long micros) {
    super.press(key, place, micros);
    listener.pressed(1L << key, micros);
  }

  @Override
  public boolean isDown(Key key) {
    see(key);
    return super.isDown(key);
  }

  @Override
  public boolean wasPressed(Key key) {
    use(key);
    if (!super.wasPressed(key)) {
      return false;
    }
    // The listener times a key's newest press, so an older one must not pass for it.
    if (!edges().hasPressWaiting(Long.numberOfTrailingZeros(KeyMask.of(key)))) {
      see(key);
      tapped |= KeyMask.of(key);
    }
    return true;
  }

  @Override
  public boolean wasReleased(Key key) {
    use(key);
    if (!super.wasReleased(key)) {
      return false;
    }
    see(key);
    return true;
  }

  /** After the simulation's turn every held key counts as seen, since it could have asked. */
  @Override
  void end() {
    if (edges() == forSimulation) {
      read = held() & used;
    }
    super.end();
  }

  /** Returns the keys that the game has seen held, and those it saw pressed since the last call. */
  long takeRead() {
    long keys = read | tapped;
    tapped = 0;
    return keys;
  }

  private void use(Key key) {
    if (!KeyMask.has(used, key)) {
      used |= KeyMask.of(key);
      listener.usesButtons(used & KeyMask.BUTTONS);
    }
  }

  private void see(Key key) {
    use(key);
    read = KeyMask.with(read, key, super.isDown(key));
  }
}
