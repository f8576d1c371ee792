package dev.framelab.probes.reports;

import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.reports.Difference.Unit;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.analysis.AssetTotal;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.analysis.GpuBytes;
import dev.framelab.probes.run.analysis.Ids;
import dev.framelab.probes.run.analysis.Measure;
import dev.framelab.probes.run.analysis.PairStats;
import dev.framelab.probes.run.analysis.Percentiles;
import dev.framelab.probes.run.analysis.ReportedSizes;
import dev.framelab.probes.run.analysis.Workload;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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

  /** Two runs' times are one figure if they have one id, and both count the present or neither. */
  private record MeasureKey(String id, boolean withPresent) {
    static MeasureKey of(Analysis run, Measure measure) {
      return new MeasureKey(
          measure.id(),
          run.outline().spans().stream()
              .filter(kind -> kind.id().equals(HandOff.PRESENT) && !kind.waits())
              .anyMatch(
                  kind ->
                      measure.isBusyTime()
                          ? kind.thread() == measure.thread()
                          : kind.equals(measure.span())));
    }
  }

  private record FindingKey(String severity, String id, @Nullable String asset) {}

  private Differences(Analysis before, Analysis after) {
    this.before = before;
    this.after = after;
  }

  /** Returns only the sections that have rows. */
  static List<Section> of(Analysis before, Analysis after) {
    Differences both = new Differences(before, after);
    return Stream.of(
            section("findings", "Findings, times seen", both.findings()),
            section("pairs", "Pairs and draws", both.pairs()),
            section("memory", "Memory, bytes", both.memory()),
            section("timing", "Time, ms", both.timing()),
            section("zones", "Zones, mean ms a frame", ZoneDifferences.of(before, after)),
            section("objects", "GPU objects, last frame", ObjectDifferences.of(before, after)),
            section("references", "References", both.references()))
        .filter(section -> !section.rows().isEmpty())
        .toList();
  }

  private static Section section(String id, String title, List<Difference> rows) {
    Stream<Difference> known = rows.stream().filter(r -> r.before() != null || r.after() != null);
    return new Section(id, title, known.toList());
  }

  private List<Difference> timing() {
    Map<MeasureKey, String> labels = new LinkedHashMap<>();
    Set<String> spans = new HashSet<>();
    for (Analysis run : List.of(before, after)) {
      for (Measure measure : run.measures()) {
        String label = measure.label();
        if (measure.span() != null) {
          spans.add(measure.id());
          label = run.outline().threads().get(measure.thread()).title() + " " + label;
        }
        boolean unlike = labels.keySet().stream().anyMatch(key -> key.id().equals(measure.id()));
        labels.putIfAbsent(
            MeasureKey.of(run, measure), label + (unlike ? ", as New measures it" : ""));
      }
    }
    List<Difference> rows = new ArrayList<>();
    labels.forEach(
        (key, label) -> {
          rows.add(time(key, label, "p50", Percentiles::p50));
          rows.add(time(key, label, "p99", Percentiles::p99));
          if (!spans.contains(key.id())) {
            rows.add(time(key, label, "max", Percentiles::max));
          }
        });
    return rows;
  }

  private Difference time(
      MeasureKey key, String label, String name, Function<Percentiles, Double> statistic) {
    return row(
        key.id() + "Ms." + name,
        label + ", " + name,
        Unit.MS,
        run ->
            run.measures().stream()
                .filter(measure -> MeasureKey.of(run, measure).equals(key))
                .findFirst()
                .flatMap(run.timing()::get)
                .map(statistic));
  }

  private List<Difference> pairs() {
    return List.of(
        pairs("peak", "Most pairs in a frame", PairStats::peak),
        pairs("peakSubmitted", "Most submitted to a frame", PairStats::peakSubmitted),
        pairs("dropped", "Dropped in all", PairStats::dropped),
        row("capacity", "Capacity", Unit.COUNT, run -> run.pairs().flatMap(p -> run.capacity())),
        count("peakDrawCalls", "Most draws in a frame", Counter.DRAW_CALLS, Workload::peak),
        count("peakBinds", "Most binds in a frame", Counter.BINDS, Workload::peak),
        count("peakTriangles", "Most triangles in a frame", Counter.TRIANGLES, Workload::peak),
        count("peakUploadedBytes", "Most bytes uploaded", Counter.UPLOADED_BYTES, Workload::peak),
        count("drawCalls.p50", "Draws, p50", Counter.DRAW_CALLS, Workload::p50),
        count("binds.p50", "Binds, p50", Counter.BINDS, Workload::p50),
        count("triangles.p50", "Triangles, p50", Counter.TRIANGLES, Workload::p50),
        count("uploadedBytes.p50", "Bytes uploaded, p50", Counter.UPLOADED_BYTES, Workload::p50));
  }

  private Difference count(
      String id, String label, Counter counter, Function<Workload, Long> figure) {
    Unit unit = counter == Counter.UPLOADED_BYTES ? Unit.BYTES : Unit.COUNT;
    return row(id, label, unit, run -> run.workload(counter).map(figure));
  }

  private Difference pairs(String id, String label, Function<PairStats, @Nullable Number> figure) {
    return row(id, label, Unit.COUNT, run -> run.pairs().map(figure));
  }

  private List<Difference> memory() {
    List<Difference> rows = new ArrayList<>();
    Set<String> threads = new HashSet<>();
    for (Outline outline : List.of(before.outline(), after.outline())) {
      List<String> ids = Ids.ofThreads(outline);
      for (String id : ids) {
        if (threads.add(id)) {
          String label = Tables.allocatedBy(outline.threads().get(ids.indexOf(id)));
          rows.add(bytes(id + "BytesPerFrame", label, run -> run.allocatedBy(id)));
        }
      }
    }
    for (SizedType type : SizedType.values()) {
      rows.add(size(type, "javaBytes", "Java", all -> Optional.ofNullable(all.of(type).java())));
      rows.add(size(type, "cppX64Bytes", "C++ x64", all -> all.asWritten().size(type, Target.X64)));
      rows.add(size(type, "cppX86Bytes", "C++ x86", all -> all.asWritten().size(type, Target.X86)));
    }
    rows.addAll(reportedSizes());
    rows.add(
        bytes("gpuMeshBytes", "GPU: mesh buffers", run -> run.gpuBytes().map(GpuBytes::meshes)));
    if (before.assetFigures().hasTextures() || after.assetFigures().hasTextures()) {
      rows.add(
          bytes(
              "gpuTextureBytes",
              Tables.TEXTURE_BYTES,
              run -> run.gpuBytes().map(GpuBytes::textures)));
    }
    if (before.assetFigures().hasMaterials() || after.assetFigures().hasMaterials()) {
      rows.add(
          bytes(
              "gpuMaterialBytes",
              Tables.MATERIAL_BYTES,
              run -> run.gpuBytes().map(GpuBytes::materials)));
    }
    return rows;
  }

  /** A C++ program's sizes have rows of their own, since a game's C++ sizes are of other code. */
  private List<Difference> reportedSizes() {
    List<Difference> rows = new ArrayList<>();
    Map<String, Double> old = sizeOfEachType(before);
    Map<String, Double> now = sizeOfEachType(after);
    for (String type : union(old, now)) {
      rows.add(
          new Difference(
              "sizeof:" + type, "sizeof " + type, null, Unit.BYTES, old.get(type), now.get(type)));
    }
    rows.add(
        bytes(
            "aliveBytes",
            "Assets alive, by sizeof",
            run -> run.reportedSizes().flatMap(ReportedSizes::aliveBytes)));
    List<String> builds =
        Stream.of(before, after)
            .flatMap(run -> run.reportedSizes().stream())
            .map(ReportedSizes::layoutBuild)
            .distinct()
            .toList();
    for (String build : builds) {
      rows.add(
          bytes(
              "frames.layoutBytes:" + build,
              "Both frames, laid out for " + build,
              run ->
                  run.reportedSizes()
                      .filter(sizes -> sizes.layoutBuild().equals(build))
                      .flatMap(ReportedSizes::frame)
                      .filter(frame -> !frame.heapNotCounted())
                      .map(CppFacts.Frame::bothFramesBytes)));
    }
    return rows;
  }

  private static Map<String, Double> sizeOfEachType(Analysis run) {
    Map<String, Double> sizes = new LinkedHashMap<>();
    run.reportedSizes()
        .map(ReportedSizes::rows)
        .orElse(List.of())
        .forEach(row -> sizes.putIfAbsent(row.type(), (double) row.bytes()));
    return sizes;
  }

  private Difference size(
      SizedType type, String id, String build, Function<Sizes, Optional<Size>> column) {
    return bytes(
        type.id() + "." + id,
        type.label() + ", " + build,
        run ->
            run.run().has(Capability.SIZES)
                ? column.apply(Sizes.of(run)).map(Size::bytes)
                : Optional.empty());
  }

  private List<Difference> references() {
    Map<AssetKey, AssetRow> old = assets(before);
    Map<AssetKey, AssetRow> now = assets(after);
    List<Difference> rows = new ArrayList<>();
    if (!before.graph().isFlat() || !after.graph().isFlat()) {
      rows.add(
          row(
              "meshTriangles",
              "Triangles in living meshes",
              Unit.COUNT,
              run ->
                  Optional.ofNullable(
                      AssetTotal.of(run.assetFigures().aliveAssets()).triangles())));
    }
    for (AssetKey key : union(old, now)) {
      String name =
          key.kind()
              + " "
              + key.name()
              + (key.occurrence() > 1 ? " (" + key.occurrence() + ")" : "");
      Double was = peak(before, old.get(key));
      Double is = peak(after, now.get(key));
      rows.add(new Difference("peakReferences", "Peak: " + name, key.name(), Unit.COUNT, was, is));
      was = finalCount(old.get(key));
      is = finalCount(now.get(key));
      rows.add(
          new Difference("finalReferences", "Final: " + name, key.name(), Unit.COUNT, was, is));
      was = keptAlive(before, old.get(key));
      is = keptAlive(after, now.get(key));
      rows.add(
          new Difference("keepsAlive", "Kept alive by " + name, key.name(), Unit.COUNT, was, is));
    }
    return rows;
  }

  private static @Nullable Double keptAlive(Analysis run, @Nullable AssetRow row) {
    return row == null || row.history().links().holds().isEmpty()
        ? null
        : Double.valueOf(run.graph().keptAliveBy(List.of(row.history())).size());
  }

  /** Ids differ from run to run, so assets of one name are matched in the order of their loads. */
  private static Map<AssetKey, AssetRow> assets(Analysis run) {
    Map<List<String>, Integer> seen = new HashMap<>();
    Map<AssetKey, AssetRow> rows = new LinkedHashMap<>();
    for (AssetRow row : run.countedAssets()) {
      LoadedAsset asset = row.asset();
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
    List<Difference> rows = new ArrayList<>();
    for (FindingKey key : union(old, now)) {
      String label =
          key.severity() + " " + key.id() + (key.asset() == null ? "" : ": " + key.asset());
      Double was = timesSeen(before, old.get(key), key);
      Double is = timesSeen(after, now.get(key), key);
      rows.add(new Difference(key.id(), label, key.asset(), Unit.COUNT, was, is));
    }
    return rows;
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
    return count == null && run.couldFind(key.id()) ? Double.valueOf(0) : count;
  }

  private static <K> Set<K> union(Map<K, ?> first, Map<K, ?> second) {
    Set<K> keys = new LinkedHashSet<>(first.keySet());
    keys.addAll(second.keySet());
    return keys;
  }

  private Difference bytes(
      String id, String label, Function<Analysis, Optional<? extends Number>> figure) {
    return row(id, label, Unit.BYTES, figure);
  }

  private Difference row(
      String id, String label, Unit unit, Function<Analysis, Optional<? extends Number>> figure) {
    Double was = figure.apply(before).map(Number::doubleValue).orElse(null);
    Double is = figure.apply(after).map(Number::doubleValue).orElse(null);
    return new Difference(id, label, null, unit, was, is);
  }
}
