package dev.framelab.probes.recorder;

import java.util.Arrays;

/** Remembers when each key went down, until the game has read it. Application thread only. */
final class KeyPresses {
  static final long NONE = -1;

  private final long[] pressedAt = new long[Long.SIZE];
  private long read;

  KeyPresses() {
    Arrays.fill(pressedAt, NONE);
  }

  /** The one key of the mask went down at that time, which may be {@link #NONE}. */
  void press(long key, long at) {
    pressedAt[Long.numberOfTrailingZeros(key)] = at;
  }

  /** The earliest press that the game has just read for the first time, or {@link #NONE}. */
  long firstRead(long keysRead) {
    long earliest = NONE;
    for (long fresh = keysRead & ~read; fresh != 0; fresh &= fresh - 1) {
      int key = Long.numberOfTrailingZeros(fresh);
      if (pressedAt[key] != NONE && (earliest == NONE || pressedAt[key] < earliest)) {
        earliest = pressedAt[key];
      }
      pressedAt[key] = NONE;
    }
    read = keysRead;
    return earliest;
  }
}
