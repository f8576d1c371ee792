package dev.framelab.engine.loop;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.limits.Limits;

/**
 * The presses, releases and turns of the wheel that wait for one hook. Each call of the hook takes
 * at most one press and one release of each key. Keys are numbered by their bits in a {@link
 * KeyMask}.
 */
final class Edges {
  private final int[] presses = new int[KeyMask.KEYS];
  private final int[] releases = new int[KeyMask.KEYS];

  /** For each of the mouse's buttons, where its waiting presses happened, oldest first. */
  private final long[][] clicks =
      new long[KeyMask.KEYS - KeyMask.FIRST_BUTTON][Limits.PRESSES_WAITING];

  /** The keys that have a press or a release waiting. */
  private long waiting;

  private double turned;

  // What the hook's present call is told.
  long pressed;
  long released;
  long click;
  float scroll;

  void press(int key, long place) {
    if (presses[key] == Limits.PRESSES_WAITING) {
      releases[key]--; // The last tap and this one become one, so both counts stay in step.
      return;
    }
    if (key >= KeyMask.FIRST_BUTTON) {
      clicks[key - KeyMask.FIRST_BUTTON][presses[key]] = place;
    }
    presses[key]++;
    waiting |= 1L << key;
  }

  void release(int key) {
    releases[key]++;
    waiting |= 1L << key;
  }

  void turn(double notches) {
    turned += notches;
  }

  /** Moves on to the hook's next call. */
  void take() {
    pressed = 0;
    released = 0;
    for (long keys = waiting; keys != 0; keys &= keys - 1) {
      take(Long.numberOfTrailingZeros(keys));
    }
    scroll = (float) turned;
    turned = 0;
  }

  private void take(int key) {
    if (presses[key] > 0) {
      presses[key]--;
      pressed |= 1L << key;
      if (key >= KeyMask.FIRST_BUTTON) {
        long[] places = clicks[key - KeyMask.FIRST_BUTTON];
        click = places[0];
        System.arraycopy(places, 1, places, 0, presses[key]);
      }
    }
    if (releases[key] > 0) {
      releases[key]--;
      released |= 1L << key;
    }
    if (presses[key] == 0 && releases[key] == 0) {
      waiting &= ~(1L << key);
    }
  }

  boolean hasPressWaiting(int key) {
    return presses[key] > 0;
  }
}
