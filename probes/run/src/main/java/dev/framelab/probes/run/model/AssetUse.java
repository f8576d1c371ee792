package dev.framelab.probes.run.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the game did with one asset in the whole run, however much of its history has been dropped.
 *
 * @param complete false if the lines lack some calls, as those from an old capture may
 * @param drawnUntil the number after that of the last frame that drew it; 0 if none did, and null
 *     if the source has not said
 */
public record AssetUse(List<CallLine> lines, boolean complete, @Nullable Long drawnUntil) {
  public static final AssetUse UNKNOWN = new AssetUse(List.of(), false, null);

  /**
   * For a capture that has only an asset's newest calls.
   *
   * @param noneSkipped whether the run recorded every call as it came
   */
  public static AssetUse of(List<GameCall> newest, boolean noneSkipped) {
    CallTally tally = new CallTally();
    newest.forEach(call -> tally.add(call.tallied()));
    return new AssetUse(tally.lines(), noneSkipped && newest.size() < AssetLedger.MAX_CALLS, null);
  }

  public long retains() {
    return lines.stream().mapToLong(CallLine::retains).sum();
  }

  public long releases() {
    return lines.stream().mapToLong(CallLine::releases).sum();
  }
}
