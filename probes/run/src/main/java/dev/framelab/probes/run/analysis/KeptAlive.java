package dev.framelab.probes.run.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.LoadedAsset;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** What the roots of a leak keep alive, in the words of its finding. */
final class KeptAlive {
  private static final int ASSETS_LISTED = 10;

  private final AssetGraph graph;
  private final List<AssetHistory> held;
  private final boolean oneRoot;

  KeptAlive(AssetGraph graph, List<AssetHistory> roots) {
    this.graph = graph;
    held = graph.keptAliveBy(roots);
    oneRoot = roots.size() == 1;
  }

  /** Empty if they hold nothing. */
  String sentence() {
    if (held.isEmpty()) {
      return "";
    }
    Long bytes = AssetTotal.of(held).gpuBytes();
    return "%s %s alive%s."
        .formatted(
            oneRoot ? "It keeps" : "They keep",
            AssetTotal.kinds(held),
            bytes == null ? "" : ", with " + Figures.count(bytes, "byte") + " on the GPU");
  }

  /** A heading and a line for each of the largest. Empty if they hold nothing. */
  String list() {
    StringJoiner lines = new StringJoiner("\n", "Kept alive:\n", "").setEmptyValue("");
    held.stream()
        .sorted(Comparator.comparingLong(one -> -requireNonNullElse(one.asset().gpuBytes(), 0L)))
        .limit(ASSETS_LISTED)
        .map(this::line)
        .forEach(lines::add);
    if (held.size() > ASSETS_LISTED) {
      lines.add("and " + Figures.count(held.size() - ASSETS_LISTED) + " more");
    }
    return lines.toString();
  }

  private String line(AssetHistory one) {
    LoadedAsset asset = one.asset();
    Long bytes = asset.gpuBytes();
    return "%s '%s': %s%s"
        .formatted(
            asset.kind(),
            asset.name(),
            bytes == null ? "size unknown" : Figures.count(bytes, "byte"),
            graph.leftByGame(one) > 0 ? "; the game also leaked it itself" : "");
  }
}
