package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Who holds whom among a run's listed assets, whether they are alive or have been destroyed. */
public final class AssetGraph {
  private final List<AssetHistory> assets;
  private final Map<Integer, List<AssetHistory>> holders = new HashMap<>();

  AssetGraph(Run run) {
    assets = run.assets();
    for (AssetHistory holder : assets) {
      for (int held : holder.links().holds()) {
        holders.computeIfAbsent(held, unused -> new ArrayList<>()).add(holder);
      }
    }
  }

  /** Whether no asset holds another. */
  public boolean isFlat() {
    return holders.isEmpty();
  }

  /** The assets that hold this one, or once did. Each comes once for each of its references. */
  public List<AssetHistory> holdersOf(AssetHistory asset) {
    return holders.getOrDefault(asset.asset().id(), List.of());
  }

  /** The assets that this one holds itself, each once. */
  public List<AssetHistory> heldBy(AssetHistory holder) {
    return holder.links().holds().stream()
        .distinct()
        .map(this::indexOf)
        .filter(index -> index >= 0)
        .map(assets::get)
        .toList();
  }

  /** All that these hold, and all that those hold in turn: each once, in the order of the loads. */
  public List<AssetHistory> keptAliveBy(Collection<AssetHistory> roots) {
    Map<Integer, AssetHistory> found = new TreeMap<>();
    Deque<AssetHistory> waiting = new ArrayDeque<>(roots);
    while (!waiting.isEmpty()) {
      for (AssetHistory held : heldBy(waiting.remove())) {
        if (found.put(held.asset().id(), held) == null) {
          waiting.add(held);
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** The references that the game itself left at shutdown. An asset with any is a leak's root. */
  public int leftByGame(AssetHistory asset) {
    long byAssets =
        holdersOf(asset).stream().filter(holder -> holder.survivingReferences() > 0).count();
    return (int) Math.max(0, asset.survivingReferences() - byAssets);
  }

  /** The place of that asset in the run's list, or -1. */
  int indexOf(int id) {
    int index = ByFrame.countUpTo(assets, history -> history.asset().id(), id) - 1;
    return index >= 0 && assets.get(index).asset().id() == id ? index : -1;
  }
}
