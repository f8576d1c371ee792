package dev.framelab.probes.reports;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.analysis.AssetTotal;
import dev.framelab.probes.run.model.AssetHistory;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The assets' bytes and triangles in words, for the panels and the reports alike. */
public final class AssetSummary {
  private AssetSummary() {}

  /**
   * Such as "keeps 1 texture and 1 effect alive; 372 B on the GPU in all". Empty if it holds
   * nothing.
   */
  public static String contents(Analysis analysis, AssetRow holder) {
    List<AssetHistory> held = analysis.graph().keptAliveBy(List.of(holder.history()));
    if (held.isEmpty()) {
      return "";
    }
    AssetTotal all = analysis.assetFigures().totalWithHeld(holder.history());
    Long triangles = all.triangles();
    return "keeps %s alive; %s%s B on the GPU in all"
        .formatted(
            AssetTotal.kinds(held),
            triangles == null ? "" : Figures.count(triangles, "triangle") + " and ",
            Tables.orDash(all.gpuBytes()));
  }

  /** Such as "truck.glb has 920 B on the GPU, with what it holds". Empty if that is not known. */
  public static Optional<String> bytesOf(Analysis analysis, AssetRow asset) {
    String held = analysis.graph().heldBy(asset.history()).isEmpty() ? "" : ", with what it holds";
    return Optional.ofNullable(analysis.assetFigures().totalWithHeld(asset.history()).gpuBytes())
        .map(
            bytes ->
                asset.asset().name() + " has " + Figures.count(bytes) + " B on the GPU" + held);
  }

  /** Such as "920 B on the GPU · 2 meshes (14 triangles stored, 900 B) · 1 texture (20 B)". */
  public static String assetTotals(Analysis analysis) {
    List<AssetHistory> alive = analysis.assetFigures().aliveAssets();
    String when = analysis.run().shutDown() ? "At the last frame: " : "";
    StringJoiner parts = new StringJoiner(" · ", when, "");
    parts.add(
        Figures.count(requireNonNullElse(AssetTotal.of(alive).gpuBytes(), 0L)) + " B on the GPU");
    for (AssetTotal kind : AssetTotal.byKind(alive)) {
      Long triangles = kind.triangles();
      Long bytes = kind.gpuBytes();
      if (bytes != null && bytes > 0) {
        String stored = triangles == null ? "" : Figures.count(triangles, "triangle") + " stored, ";
        parts.add("%s (%s%s B)".formatted(kind.counted(), stored, Figures.count(bytes)));
      }
    }
    return parts.toString();
  }

  /** Such as "12 triangles". A model may draw a mesh many times, so this is not what it stores. */
  public static Optional<String> trianglesDrawn(Analysis analysis) {
    return analysis.graph().isFlat()
        ? Optional.empty()
        : analysis.assetFigures().trianglesDrawn().map(count -> Figures.count(count, "triangle"));
  }

  static Summary.Headline assetsOnGpu(AssetTotal all) {
    Long triangles = all.triangles();
    return new Summary.Headline(
        "Assets on the GPU",
        Figures.count(requireNonNullElse(all.gpuBytes(), 0L)) + " B",
        all.counted()
            + (triangles == null ? "" : ", " + Figures.count(triangles, "triangle") + " stored"));
  }
}
