package dev.framelab.probes.reports;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.analysis.GpuObjects;
import dev.framelab.probes.run.analysis.GpuObjects.Group;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast.Level;
import dev.framelab.probes.run.model.LoadedAsset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;

/** A program's GPU objects, for the templates and for JSON. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
record GpuSection(Analysis analysis, GpuObjects objects) {
  private static final int MAX_LINES = 50;
  private static final int MAX_OBJECTS = 30;
  private static final int MAX_OBJECTS_OF_A_LINE = 5;
  private static final double MEGABYTE = 1 << 20;

  static List<GpuSection> of(Analysis analysis) {
    return analysis.gpuObjects().map(all -> new GpuSection(analysis, all)).stream().toList();
  }

  String summary() {
    Level now = objects.total().now();
    String words =
        now == null
            ? ""
            : "By the last frame the game had made %s, and %s had not been deleted. "
                .formatted(Figures.count(now.made(), "object"), Figures.count(now.alive()));
    return (words + objects.caution()).strip();
  }

  List<Chart> charts() {
    if (objects.frames().isEmpty()) {
      return List.of();
    }
    List<Chart> charts = new ArrayList<>(List.of(chart("Objects alive", Level::alive, 1)));
    if (objects.total().bytes().isPresent()) {
      charts.add(chart("Their size, MB", Level::bytes, MEGABYTE));
    }
    return charts;
  }

  Table byKind() {
    return groups(List.of("Kind"), objects.byKind());
  }

  Table byLine() {
    return groups(List.of("Made at", "Kind"), objects.byLine().stream().limit(MAX_LINES).toList());
  }

  String note() {
    int more = objects.byLine().size() - MAX_LINES;
    return "The first three figures are those of the last frame. "
        + GpuObjects.BYTES_NOTE
        + (more > 0 ? " The JSON report lists " + Figures.count(more, "more line") + "." : "");
  }

  String aliveTitle() {
    return analysis.run().cleanedUp() ? "Alive at the end" : "Alive when last seen";
  }

  /** There is no table if the game deleted every object. */
  List<Table> alive() {
    List<List<String>> rows =
        largestSurvivors().stream()
            .map(
                asset ->
                    List.of(
                        asset.name(),
                        asset.kind(),
                        asset.detail(),
                        bytes(asset).map(Figures::count).orElse("–"),
                        asset.line(),
                        Long.toString(asset.frame())))
            .toList();
    List<String> headings = List.of("Object", "Kind", "Detail", ">Bytes", "Made at", ">In frame");
    return rows.isEmpty() ? List.of() : List.of(Table.of(headings, rows));
  }

  String aliveNote() {
    Level end = objects.total().atEnd();
    long listed = survivors().size();
    long all = end == null ? listed : end.alive();
    String shown =
        all > largestSurvivors().size() ? " The table has the largest few of each line." : "";
    if (end == null) {
      return "The game was not followed to an orderly end, so it may yet have deleted these."
          + shown;
    }
    return all == 0
        ? "The game deleted every object that it made."
        : "The game left %s alive, which the driver frees when the game ends. Only objects that pile up during play are a finding.%s"
            .formatted(Figures.count(all, "object"), shown);
  }

  void json(ObjectNode root) {
    ObjectNode node = figures(root.putObject("gpuObjects"), objects.total());
    node.put("complete", analysis.run().gpu().complete());
    ArrayNode kinds = node.putArray("byKind");
    objects.byKind().forEach(group -> figures(kinds.addObject().put("kind", group.kind()), group));
    ArrayNode lines = node.putArray("byLine");
    for (Group group : objects.byLine()) {
      figures(lines.addObject().put("kind", group.kind()).put("site", group.site()), group);
    }
  }

  private static ObjectNode figures(ObjectNode node, Group group) {
    Optional<Level> now = Optional.ofNullable(group.now());
    return node.put("made", now.map(Level::made).orElse(null))
        .put("alive", now.map(Level::alive).orElse(null))
        .put("bytes", group.bytes().orElse(null))
        .put("ofUnknownSize", now.map(Level::unsized).orElse(null))
        .put("aliveAtEnd", Optional.ofNullable(group.atEnd()).map(Level::alive).orElse(null));
  }

  private List<LoadedAsset> survivors() {
    return analysis.assets().stream()
        .filter(row -> row.deletion().isEmpty())
        .map(AssetRow::asset)
        .toList();
  }

  /** A line that has leaked thousands leaves room for the others. */
  private List<LoadedAsset> largestSurvivors() {
    List<LoadedAsset> all = new ArrayList<>(survivors());
    all.sort(Comparator.comparingLong(asset -> -bytes(asset).orElse(-1L)));
    Map<List<String>, Integer> seen = new HashMap<>();
    List<LoadedAsset> shown = new ArrayList<>();
    for (LoadedAsset asset : all) {
      int ofItsLine = seen.merge(List.of(asset.kind(), asset.site()), 1, Integer::sum);
      if (ofItsLine <= MAX_OBJECTS_OF_A_LINE && shown.size() < MAX_OBJECTS) {
        shown.add(asset);
      }
    }
    return shown;
  }

  private static Optional<Long> bytes(LoadedAsset asset) {
    return Optional.ofNullable(asset.gpuBytes());
  }

  private static Table groups(List<String> names, List<Group> groups) {
    List<String> headings = new ArrayList<>(names);
    headings.addAll(List.of(">Made", ">Alive", ">Bytes alive", ">Alive at the end"));
    List<List<String>> rows = new ArrayList<>();
    for (Group group : groups) {
      List<String> row = new ArrayList<>(group.site() == null ? List.of() : List.of(group.line()));
      row.add(String.valueOf(group.kind()));
      row.addAll(
          List.of(group.madeText(), group.aliveText(), group.bytesText(), group.atEndText()));
      rows.add(row);
    }
    return Table.of(headings, rows);
  }

  private Chart chart(String title, ToLongFunction<Level> figure, double unit) {
    double[] series = objects.series(objects.total(), Chart.COLUMNS, figure);
    Chart.Values line =
        new Chart.Values("", "#8250df", "", DoubleStream.of(series).map(n -> n / unit).toArray());
    List<FrameRecord> frames = objects.frames();
    List<FrameRecord> ends = List.of(frames.get(0), frames.get(frames.size() - 1));
    return Chart.of(title, ends, Chart.NO_LIMIT, "", unit == 1, line);
  }
}
