package dev.framelab.engine.loop;

import dev.framelab.engine.backend.KeyMask;
import java.util.function.LongUnaryOperator;

/**
 * How a host wants a game run.
 *
 * @param paced whether to wait for 60 Hz and vsync
 * @param fixedTime whether each frame counts as exactly 1/60 s
 * @param frames how many to draw before shutting down
 * @param scriptedKeys a {@link KeyMask} to hold for each frame's number; -1 is the initialise hook
 */
public record RunOptions(
    boolean paced,
    boolean fixedTime,
    boolean reloadShaders,
    long frames,
    LongUnaryOperator scriptedKeys,
    Conductor conductor) {
  /** One frame at 60 Hz, rounded up so that four of them make a whole step of 1/15 s. */
  public static final long FRAME_NANOS = 16_666_667;
}
