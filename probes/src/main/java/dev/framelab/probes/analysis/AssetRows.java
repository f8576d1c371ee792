package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.ByFrame;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.wire.Notice;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.Map;
import java.util.RandomAccess;

/**
 * A run's assets by rising id. A row is worked out when it is looked at: a panel shows a few of
 * thousands.
 */
final class AssetRows extends AbstractList<AssetRow> implements RandomAccess {
  private final Snapshot run;
  private final Map<Integer, AssetRow> rows = new HashMap<>();
  private final Map<Integer, Notice.Holding> holdings = new HashMap<>();

  AssetRows(Snapshot run) {
    this.run = run;
    if (run.paused() != null) {
      run.paused().holdings().forEach(holding -> holdings.put(holding.asset(), holding));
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
    AssetRow row = AssetRow.of(history, run.frames(), run.shutDown());
    Notice.Holding holding = holdings.get(history.asset().id());
    return holding == null ? row : row.holding(holding);
  }
}
