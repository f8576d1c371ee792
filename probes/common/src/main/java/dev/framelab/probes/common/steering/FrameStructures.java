package dev.framelab.probes.common.steering;

import java.util.List;

/**
 * The two frame structures, between two steps of the hand-off.
 *
 * @param filling the one that is the application thread's
 * @param drawing the one that is the render thread's
 */
public record FrameStructures(Step next, Structure filling, Structure drawing) {
  public static final int PAIRS_LISTED = 32;

  /** The steps of the hand-off, in the order in which a paused engine takes them. */
  public enum Step {
    SWAP,
    SUBMIT,
    DRAW,
    PRESENT,
    RELEASE
  }

  /** How far a frame structure has come. */
  public enum Progress {
    EMPTY,
    FILLED,
    DRAWN,
    PRESENTED
  }

  /**
   * One of the two.
   *
   * @param frame the one that it holds, is about to hold, or has just held
   * @param pairs mesh and effect ids in turn, of the first {@link #PAIRS_LISTED} slots
   */
  public record Structure(
      long frame, Progress progress, int count, int dropped, List<Integer> pairs) {}

  /** A carries the even frames, and B the odd ones. */
  public static String nameOf(long frame) {
    return frame % 2 == 0 ? "A" : "B";
  }
}
