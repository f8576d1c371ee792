package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.LoadedAsset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Some assets added up, each with only its own triangles and bytes.
 *
 * @param kind theirs, or "asset" for a total over all kinds
 * @param triangles null if none of them has a count of triangles
 * @param gpuBytes null if none of them has a known size, as effects have not
 */
public record AssetTotal(
    String kind, int assets, @Nullable Long triangles, @Nullable Long gpuBytes) {
  public static final String HOW_MEASURED =
      "A texture's bytes are computed from its format, 4 bytes a pixel, with all its mip levels. An effect's are not known, and are left out.";

  public static AssetTotal of(Collection<AssetHistory> assets) {
    return of("asset", assets);
  }

  /** One total for each kind, with the most bytes first. */
  public static List<AssetTotal> byKind(Collection<AssetHistory> assets) {
    Map<String, List<AssetHistory>> kinds = new LinkedHashMap<>();
    for (AssetHistory one : assets) {
      kinds.computeIfAbsent(one.asset().kind(), unused -> new ArrayList<>()).add(one);
    }
    return kinds.entrySet().stream()
        .map(kind -> of(kind.getKey(), kind.getValue()))
        .sorted(Comparator.comparingLong(total -> total.gpuBytes == null ? 0 : -total.gpuBytes))
        .toList();
  }

  /** Such as "2 meshes, 1 texture and 1 effect". */
  public static String kinds(Collection<AssetHistory> assets) {
    return Figures.list(byKind(assets).stream().map(AssetTotal::counted).toList());
  }

  /** Such as "2 meshes". */
  public String counted() {
    return Figures.count(assets)
        + " "
        + kind
        + (assets == 1 ? "" : kind.endsWith("sh") ? "es" : "s");
  }

  private static AssetTotal of(String kind, Collection<AssetHistory> assets) {
    return new AssetTotal(
        kind,
        assets.size(),
        sum(assets, LoadedAsset::triangles),
        sum(assets, LoadedAsset::gpuBytes));
  }

  private static @Nullable Long sum(
      Collection<AssetHistory> assets, Function<LoadedAsset, @Nullable Long> figure) {
    return assets.stream()
        .map(one -> figure.apply(one.asset()))
        .filter(Objects::nonNull)
        .reduce(Long::sum)
        .orElse(null);
  }
}
