package dev.framelab.probes.run.model;

/**
 * The pairs of one frame, and of the frames after it until the next list.
 *
 * @param ids mesh and effect ids in turn
 */
@SuppressWarnings("ArrayRecordComponent")
public record PairList(long frame, int[] ids) {}
