package dev.framelab.probes.run.model;

import java.util.List;
import java.util.Optional;

/**
 * One asset and the changes of its count.
 *
 * @param calls the newest of the game's own retains and releases
 * @param forgottenPeak the peak of measured frames whose changes no longer fit, or 0
 * @param survivingReferences its count after shutdown, if that was above 0
 * @param use what the game did with it in the whole run
 */
public record AssetHistory(
    LoadedAsset asset,
    List<Count> counts,
    List<GameCall> calls,
    int forgottenPeak,
    int survivingReferences,
    AssetUse use,
    AssetLinks links) {

  /** An asset of whose use nothing more is known. */
  public AssetHistory(
      LoadedAsset asset,
      List<Count> counts,
      List<GameCall> calls,
      int forgottenPeak,
      int survivingReferences) {
    this(
        asset,
        counts,
        calls,
        forgottenPeak,
        survivingReferences,
        AssetUse.UNKNOWN,
        AssetLinks.NONE);
  }

  /** Empty before the load, and where the history has been cut. */
  public Optional<Count> at(long frame) {
    return ByFrame.newestUpTo(counts, Count::frame, frame);
  }
}
