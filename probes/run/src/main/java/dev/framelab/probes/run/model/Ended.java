package dev.framelab.probes.run.model;

import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param stack the game's own stack trace, or empty
 * @param cleanedUp whether the game's clean-up ran to its end, so that a survivor is a leak
 * @param gpuObjectsLeft null if the program never reached its shutdown, or they were not counted
 */
public record Ended(
    Ending ending,
    String message,
    String stack,
    boolean cleanedUp,
    @Nullable Integer gpuObjectsLeft) {
  /** {@code CUT_OFF} is a saved capture that stops before the end of its run. */
  public enum Ending {
    FINISHED,
    THREW,
    OUT_OF_HEAP,
    HUNG,
    DIED,
    CUT_OFF,
    BAD_INPUT,
    MISSING_TOOL
  }

  public static Ended abruptly(Ending ending, String message, String stack) {
    return new Ended(ending, message, stack, false, null);
  }
}
