package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.AssetHistory;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A run's assets as the lines of an indented list, each under the assets that hold it. One that
 * several hold is under each of them. A living asset is never under a destroyed one.
 */
public final class AssetTree extends AbstractList<AssetTree.Line> {
  /** No run of the engine has holders this deep, so only a made-up capture is cut. */
  private static final int MAX_DEPTH = 8;

  private final AssetRows rows;
  private final Predicate<AssetHistory> opened;
  private final List<Place> places = new ArrayList<>();
  private final Set<Integer> listed = new HashSet<>();

  /**
   * One line.
   *
   * @param depth 0 for an asset that is under no other
   * @param holds whether it has lines of its own, which follow it if it is {@code open}
   * @param repeated whether the asset has an earlier line too
   */
  public record Line(AssetRow row, int depth, boolean holds, boolean open, boolean repeated) {}

  private record Place(int id, int depth, boolean holds, boolean open, boolean repeated) {}

  AssetTree(AssetRows rows, List<AssetHistory> assets, Predicate<AssetHistory> opened) {
    this.rows = rows;
    this.opened = opened;
    for (AssetHistory asset : assets) {
      if (rows.graph().holdersOf(asset).stream().noneMatch(holder -> isUnder(asset, holder))) {
        add(asset, 0);
      }
    }
  }

  @Override
  public Line get(int index) {
    Place place = places.get(index);
    AssetRow row = rows.get(rows.graph().indexOf(place.id()));
    return new Line(row, place.depth(), place.holds(), place.open(), place.repeated());
  }

  @Override
  public int size() {
    return places.size();
  }

  /** The first line of that asset, or -1 if it has none. */
  public int lineOf(int id) {
    for (int line = 0; line < places.size(); line++) {
      if (places.get(line).id() == id) {
        return line;
      }
    }
    return -1;
  }

  /** The holders that must be open for this asset to have a line. */
  public List<AssetHistory> above(AssetHistory asset) {
    List<AssetHistory> chain = new ArrayList<>(List.of(asset));
    for (int i = 0; i < chain.size(); i++) {
      AssetHistory below = chain.get(i);
      rows.graph().holdersOf(below).stream()
          .filter(holder -> isUnder(below, holder))
          .findFirst()
          .ifPresent(chain::add);
    }
    return chain.subList(1, chain.size());
  }

  private void add(AssetHistory asset, int depth) {
    // Holders come first, so that a model's few materials are not lost below its many meshes.
    List<AssetHistory> below =
        rows.graph().heldBy(asset).stream()
            .filter(held -> isUnder(held, asset))
            .sorted(Comparator.comparing(held -> held.links().holds().isEmpty()))
            .toList();
    boolean repeated = !listed.add(asset.asset().id());
    // A holder's own lines are given only once, which also bounds the length of the list.
    boolean holds = !below.isEmpty() && !repeated && depth < MAX_DEPTH;
    boolean open = holds && opened.test(asset);
    places.add(new Place(asset.asset().id(), depth, holds, open, repeated));
    if (open) {
      below.forEach(held -> add(held, depth + 1));
    }
  }

  private boolean isUnder(AssetHistory held, AssetHistory holder) {
    return rows.isAlive(holder) || !rows.isAlive(held);
  }
}
