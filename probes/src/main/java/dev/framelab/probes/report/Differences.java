package dev.framelab.probes.report;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.analysis.Allocation;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.AssetRow;
import dev.framelab.probes.analysis.Finding;
import dev.framelab.probes.analysis.GpuBytes;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.analysis.PairStats;
import dev.framelab.probes.analysis.Percentiles;
import dev.framelab.probes.analysis.SizeRow;
import dev.framelab.probes.layout.Size;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.wire.Notice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets the figures of two analyses beside each other. It works out none of its own. */
final class Differences {
  private final Analysis before;
  private final Analysis after;

  record Section(String id, String title, List<Difference> rows) {}

  private record AssetKey(String kind, String name, int occurrence) {}

  private record FindingKey(String severity, String id, @Nullable String asset) {}

  private Differences(Analysis before, Analysis after) {
    this.before = before;
    this.after = after;
  }

  /** Only sections that have rows. */
  static List<Section> of(Analysis before, Analysis after) {
    Differences both = new Differences(before, after);
    return Stream.of(
            section("findings", "Findings, times seen", both.findings()),
            section("pairs", "Pairs and draws", both.pairs()),
            section("memory", "Memory, bytes", both.memory()),
            section("timing", "Time, ms", both.timing()),
            section("references", "References", both.references()))
        .filter(section -> !section.rows().isEmpty())
        .toList();
  }

  private static Section section(String id, String title, List<Difference> rows) {
    return new Section(
        id,
        title,
        rows.stream().filter(row -> row.before() != null || row.after() != null).toList());
  }

  private List<Difference> timing() {
    List<Difference> rows = new ArrayList<>();
    for (Measure measure : Measure.values()) {
      rows.add(time(measure, "p50", Percentiles::p50));
      rows.add(time(measure, "p99", Percentiles::p99));
      if (measure.phase() == null) {
        rows.add(time(measure, "max", Percentiles::max));
      }
    }
    return rows;
  }

  private Difference time(Measure measure, String name, Function<Percentiles, Double> statistic) {
    Phase phase = measure.phase();
    String thread = phase == null ? "" : phase.onApplicationThread() ? "Application " : "Render ";
    return row(
        measure.id() + "Ms." + name,
        thread + measure.label() + ", " + name,
        Difference.Unit.MILLISECONDS,
        run -> run.timing().get(measure).map(statistic));
  }

  private List<Difference> pairs() {
    return List.of(
        pairs("peak", "Most pairs in a frame", PairStats::peak),
        pairs("peakSubmitted", "Most submitted to a frame", PairStats::peakSubmitted),
        pairs("dropped", "Dropped in all", PairStats::dropped),
        pairs("capacity", "Capacity", PairStats::capacity),
        pairs("peakDrawCalls", "Most draws in a frame", PairStats::peakDrawCalls),
        pairs("peakBinds", "Most binds in a frame", PairStats::peakBinds));
  }

  private Difference pairs(String id, String label, Function<PairStats, Number> figure) {
    return row(
        id,
        label,
        Difference.Unit.COUNT,
        run -> run.frames().isEmpty() ? Optional.empty() : Optional.of(figure.apply(run.pairs())));
  }

  private List<Difference> memory() {
    List<Difference> rows = new ArrayList<>();
    rows.add(
        bytes(
            "applicationBytesPerFrame",
            "Allocated a frame, application thread",
            run -> run.allocation().map(Allocation::applicationPerFrame)));
    rows.add(
        bytes(
            "renderBytesPerFrame",
            "Allocated a frame, render thread",
            run -> run.allocation().map(Allocation::renderPerFrame)));
    for (SizedType type : SizedType.values()) {
      rows.add(size(type, "javaBytes", "Java", row -> Optional.ofNullable(row.java())));
      rows.add(size(type, "cppX64Bytes", "C++ x64", row -> Optional.ofNullable(row.x64())));
      rows.add(size(type, "cppX86Bytes", "C++ x86", row -> Optional.ofNullable(row.x86())));
    }
    rows.add(
        bytes("gpuMeshBytes", "GPU: mesh buffers", run -> run.gpuBytes().map(GpuBytes::meshes)));
    return rows;
  }

  private Difference size(
      SizedType type, String id, String build, Function<SizeRow, Optional<Size>> column) {
    return bytes(
        type.id() + "." + id,
        type.label() + ", " + build,
        run -> column.apply(run.size(type)).map(Size::bytes));
  }

  private List<Difference> references() {
    Map<AssetKey, AssetRow> old = assets(before);
    Map<AssetKey, AssetRow> now = assets(after);
    List<Difference> rows = new ArrayList<>();
    for (AssetKey key : union(old, now)) {
      String name =
          key.kind()
              + " "
              + key.name()
              + (key.occurrence() > 1 ? " (" + key.occurrence() + ")" : "");
      rows.add(
          new Difference(
              "peakReferences",
              "Peak: " + name,
              key.name(),
              Difference.Unit.COUNT,
              peak(before, old.get(key)),
              peak(after, now.get(key))));
      rows.add(
          new Difference(
              "finalReferences",
              "Final: " + name,
              key.name(),
              Difference.Unit.COUNT,
              finalCount(old.get(key)),
              finalCount(now.get(key))));
    }
    return rows;
  }

  /** Ids differ from run to run, so assets of one name are matched in the order of their loads. */
  private static Map<AssetKey, AssetRow> assets(Analysis run) {
    Map<List<String>, Integer> seen = new HashMap<>();
    Map<AssetKey, AssetRow> rows = new LinkedHashMap<>();
    for (AssetRow row : run.assets()) {
      Notice.AssetLoaded asset = row.asset();
      int occurrence = seen.merge(List.of(asset.kind(), asset.name()), 1, Integer::sum);
      rows.put(new AssetKey(asset.kind(), asset.name(), occurrence), row);
    }
    return rows;
  }

  private static @Nullable Double peak(Analysis run, @Nullable AssetRow row) {
    return row == null || run.frames().isEmpty() ? null : Double.valueOf(row.peak());
  }

  private static @Nullable Double finalCount(@Nullable AssetRow row) {
    return row == null || row.finalReferences() == null
        ? null
        : Double.valueOf(row.finalReferences());
  }

  private List<Difference> findings() {
    Map<FindingKey, Double> old = findings(before);
    Map<FindingKey, Double> now = findings(after);
    return union(old, now).stream()
        .map(
            key ->
                new Difference(
                    key.id(),
                    key.severity()
                        + " "
                        + key.id()
                        + (key.asset() == null ? "" : ": " + key.asset()),
                    key.asset(),
                    Difference.Unit.COUNT,
                    timesSeen(before, old.get(key), key),
                    timesSeen(after, now.get(key), key)))
        .toList();
  }

  private static Map<FindingKey, Double> findings(Analysis run) {
    Map<FindingKey, Double> counts = new LinkedHashMap<>();
    for (Finding finding : run.findings()) {
      FindingKey key = new FindingKey(finding.severity().id(), finding.id(), finding.asset());
      counts.merge(key, (double) finding.count(), Double::sum);
    }
    return counts;
  }

  /** A finding that a run could not have made, such as a leak with no clean-up, is not gone. */
  private static @Nullable Double timesSeen(Analysis run, @Nullable Double count, FindingKey key) {
    if (count != null) {
      return count;
    }
    Notice.Ended ended = run.run().ended();
    boolean unknown =
        run.partial()
            || (key.id().equals("leak") && (ended == null || !ended.cleanedUp()))
            || (key.id().startsWith("max-")
                && run.budgetChecks().stream().noneMatch(check -> check.option().equals(key.id())));
    return unknown ? null : Double.valueOf(0);
  }

  private static <K> Set<K> union(Map<K, ?> first, Map<K, ?> second) {
    Set<K> keys = new LinkedHashSet<>(first.keySet());
    keys.addAll(second.keySet());
    return keys;
  }

  private Difference bytes(
      String id, String label, Function<Analysis, Optional<? extends Number>> figure) {
    return row(id, label, Difference.Unit.BYTES, figure);
  }

  private Difference row(
      String id,
      String label,
      Difference.Unit unit,
      Function<Analysis, Optional<? extends Number>> figure) {
    return new Difference(
        id,
        label,
        null,
        unit,
        figure.apply(before).map(Number::doubleValue).orElse(null),
        figure.apply(after).map(Number::doubleValue).orElse(null));
  }
}
