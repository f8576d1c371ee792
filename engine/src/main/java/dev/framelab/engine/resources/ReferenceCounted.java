package dev.framelab.engine.resources;

import dev.framelab.engine.limits.Limits;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * An atomic, unsigned, 16-bit reference count that starts at 1. Any thread may change it.
 *
 * <p>The same int also says how many of the references are the game's own, and the engine holds the
 * rest, in its frames and in other assets. So a release too many is caught at the game's call, and
 * not when a frame finds its asset gone.
 */
public abstract class ReferenceCounted {
  // These constants are what one reference adds to the int. One atomic write changes both halves.
  //
  //           31                 16 15                  0
  //          +---------------------+---------------------+
  //          |  held by the game   |        total        |
  //          +---------------------+---------------------+
  //   ENGINE | 0000 0000 0000 0000 | 0000 0000 0000 0001 |
  //   GAME   | 0000 0000 0000 0001 | 0000 0000 0000 0001 |
  static final int ENGINE = 1;
  static final int GAME = 1 << 16 | 1;

  private static final AtomicIntegerFieldUpdater<ReferenceCounted> COUNTS =
      AtomicIntegerFieldUpdater.newUpdater(ReferenceCounted.class, "counts");

  private volatile int counts = GAME;

  /** Reads both halves at one instant. {@link #total} and {@link #heldByGame} unpack them. */
  public final int counts() {
    return counts;
  }

  public static int total(int counts) {
    return counts & 0xFFFF;
  }

  public static int heldByGame(int counts) {
    return counts >>> 16;
  }

  /** Adds a reference, or returns why not. A count that reached 0 never rises again. */
  final @Nullable Fault increment(int holder) {
    int before;
    do {
      before = counts;
      if (total(before) == 0) {
        return Fault.USE_AFTER_FREE;
      }
      if (total(before) == Limits.REFERENCES) {
        return Fault.COUNT_OVERFLOW;
      }
    } while (!COUNTS.compareAndSet(this, before, before + holder));
    roseTo(total(before) + 1);
    return null;
  }

  /** Removes a reference, or returns false if this holder has none. */
  final boolean decrement(int holder) {
    int before;
    do {
      before = counts;
      int held = holder == GAME ? heldByGame(before) : total(before) - heldByGame(before);
      if (held == 0) {
        return false;
      }
    } while (!COUNTS.compareAndSet(this, before, before - holder));
    if (total(before) == 1) {
      destroy();
    }
    return true;
  }

  abstract void roseTo(int references);

  /** Called exactly once, on the thread whose release reached 0. */
  abstract void destroy();
}
