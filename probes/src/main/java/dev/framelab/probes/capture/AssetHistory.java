package dev.framelab.probes.capture;

import dev.framelab.probes.wire.Notice;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One asset and the changes of its count.
 *
 * @param forgottenPeak the peak of measured frames whose changes no longer fit, or 0
 * @param survivingReferences its count after shutdown, if that was above 0
 */
public record AssetHistory(
    Notice.AssetLoaded asset, List<Count> counts, int forgottenPeak, int survivingReferences) {

  /** Empty before the load, and where the history has been cut. */
  public Optional<Count> at(long frame) {
    int found =
        Collections.binarySearch(
            counts, new Count(frame, 0, 0, 0, 0), Comparator.comparingLong(Count::frame));
    int index = found >= 0 ? found : -found - 2;
    return index < 0 ? Optional.empty() : Optional.of(counts.get(index));
  }
}
