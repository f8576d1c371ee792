package dev.framelab.probes.wire;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.input.Key;

/**
 * A key held by the command line.
 *
 * @param from the first frame, counting warm-up; -1 is before the game initialises
 * @param to the last frame
 */
public record Hold(Key key, long from, long to) {
  public static Hold throughout(Key key) {
    return new Hold(key, -1, Long.MAX_VALUE);
  }

  /** A {@link KeyMask} of what is held in a frame. It allocates nothing. */
  public static long keysAt(Hold[] holds, long frame) {
    long keys = 0;
    for (Hold hold : holds) {
      if (frame >= hold.from && frame <= hold.to) {
        keys |= KeyMask.of(hold.key);
      }
    }
    return keys;
  }
}
