package dev.framelab.probes.run.model;

import java.util.List;
import java.util.Optional;

/**
 * One asset and the changes of its count.
 *
 * @param calls the newest of the game's own retains and releases
 * @param forgottenPeak the peak of measured frames whose changes no longer fit, or 0
 * @param survivingReferences its count after shutdown, if that was above 0
 */
public record AssetHistory(
    LoadedAsset asset,
    List<Count> counts,
    List<GameCall> calls,
    int forgottenPeak,
    int survivingReferences) {

  /** Empty before the load, and where the history has been cut. */
  public Optional<Count> at(long frame) {
    return ByFrame.newestUpTo(counts, Count::frame, frame);
  }
}
