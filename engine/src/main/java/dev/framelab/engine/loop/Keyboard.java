package dev.framelab.engine.loop;

import dev.framelab.engine.backend.InputLog;
import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;
import dev.framelab.engine.input.Mouse;
import dev.framelab.engine.limits.Limits;

/**
 * The keys and the mouse of one iteration. The windows' logs and the script are merged, so a key is
 * down while any of them holds it. Application thread only.
 */
class Keyboard implements Keys {
  final Edges forInput = new Edges();
  final Edges forSimulation = new Edges();
  private final Edges forOtherHooks = new Edges();
  private final Source own;
  private final Source host;
  private final Pointer pointer;
  private Edges edges = forOtherHooks;
  private long scripted;
  private long held;

  /** One window's log, and what has been read of it. */
  private static final class Source {
    final InputLog log;
    long changes;
    long keys;
    long place;
    double wheel;

    Source(InputLog log) {
      this.log = log;
    }
  }

  Keyboard(WindowState window) {
    own = new Source(window.ownInput());
    host = new Source(window.hostInput());
    pointer = new Pointer(window, edges);
  }

  /** Catches up with the windows once an iteration, so that two reads in it cannot disagree. */
  final void update(long scriptedKeys) {
    catchUp(own);
    catchUp(host);
    pointer.over = own.log.isOver() || host.log.isOver();
    scripted = scriptedKeys;
    merge(pointer.place, 0);
  }

  /** Makes the next of the edges that wait for a hook visible, until {@link #end}. */
  final void begin(Edges hook) {
    hook.take();
    edges = hook;
    pointer.edges = hook;
  }

  void end() {
    edges = forOtherHooks;
    pointer.edges = forOtherHooks;
  }

  private void catchUp(Source source) {
    InputLog log = source.log;
    long changes = log.changes();
    for (long i = Math.max(source.changes, changes - Limits.KEY_CHANGES); i < changes; i++) {
      source.keys = log.keysAfter(i);
      merge(log.placeAt(i), log.microsAt(i));
    }
    source.changes = changes;

    long place = log.place();
    if (place != source.place) {
      source.place = place;
      pointer.place = place;
    }
    double wheel = log.wheel();
    forInput.turn(wheel - source.wheel);
    forSimulation.turn(wheel - source.wheel);
    source.wheel = wheel;
  }

  private void merge(long place, long micros) {
    long now = own.keys | host.keys | scripted;
    for (long changed = now ^ held; changed != 0; changed &= changed - 1) {
      int key = Long.numberOfTrailingZeros(changed);
      if ((now >> key & 1) != 0) {
        press(key, place, micros);
      } else {
        forInput.release(key);
        forSimulation.release(key);
      }
    }
    held = now;
  }

  void press(int key, long place, long micros) {
    forInput.press(key, place);
    forSimulation.press(key, place);
  }

  final long held() {
    return held;
  }

  final Edges edges() {
    return edges;
  }

  @Override
  public boolean isDown(Key key) {
    return KeyMask.has(held, key);
  }

  @Override
  public boolean wasPressed(Key key) {
    return KeyMask.has(edges.pressed, key);
  }

  @Override
  public boolean wasReleased(Key key) {
    return KeyMask.has(edges.released, key);
  }

  @Override
  public Mouse mouse() {
    return pointer;
  }
}
