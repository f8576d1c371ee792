package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.steering.Pause;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.Run;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.Map;
import java.util.RandomAccess;

/**
 * A run's assets by rising id. A row is worked out when it is looked at: a panel shows a few of
 * thousands.
 */
final class AssetRows extends AbstractList<AssetRow> implements RandomAccess {
  private final Run run;
  private final Map<Integer, AssetRow> rows = new HashMap<>();
  private final Map<Integer, Pause.PausedCount> pausedCounts = new HashMap<>();

  AssetRows(Run run) {
    this.run = run;
    if (run.paused() != null) {
      run.paused().counts().forEach(count -> pausedCounts.put(count.asset(), count));
    }
  }

  @Override
  public AssetRow get(int index) {
    return rows.computeIfAbsent(index, unused -> row(run.assets().get(index)));
  }

  @Override
  public int size() {
    return run.assets().size();
  }

  int indexOfId(int id) {
    int index = ByFrame.countUpTo(run.assets(), history -> history.asset().id(), id) - 1;
    return index >= 0 && run.assets().get(index).asset().id() == id ? index : -1;
  }

  private AssetRow row(AssetHistory history) {
    AssetRow row = AssetRow.of(history, run);
    Pause.PausedCount count = pausedCounts.get(history.asset().id());
    return count == null ? row : row.duringPause(count);
  }
}
