package dev.framelab.probes.capture;

import dev.framelab.probes.memory.JavaSizes;
import dev.framelab.probes.wire.Notice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A capture at one moment. Nothing in it changes.
 *
 * @param frames the measured frames that are kept; in a live run that is still warming up, all
 * @param lastPairs mesh and effect ids in turn, of the last of those frames
 * @param pixels in the last picture
 * @param assetsForgotten destroyed assets that are no longer listed
 */
@SuppressWarnings("ArrayRecordComponent")
public record Snapshot(
    RunPlan plan,
    Notice.@Nullable Started started,
    List<FrameRecord> frames,
    int[] lastPairs,
    long pixels,
    List<AssetHistory> assets,
    long assetsForgotten,
    List<Snapshot.StatePicture> states,
    @Nullable JavaSizes sizes,
    List<Notice.FaultSeen> faults,
    List<String> shaderErrors,
    Notice.@Nullable Ended ended) {

  /** The first picture seen with a set of keys held. */
  public record StatePicture(long keys, long frame, Picture picture) {}
}
