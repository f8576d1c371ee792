package dev.framelab.probes.run.model;

/**
 * The pairs of one frame, and of the frames after it until the next list.
 *
 * @param ids mesh and effect ids in turn
 */
@SuppressWarnings("ArrayRecordComponent")
public record PairList(long frame, int[] ids) {
  /** In a Java program's run, these ids are those of no asset. The GPU objects' ids follow. */
  public static final int NO_BUFFER = 0;

  public static final int NO_PROGRAM = 1;
  public static final int NOT_LISTED = 2;
}
