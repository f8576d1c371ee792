package dev.framelab.probes.report;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.AssetRow;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.analysis.PairStats;
import dev.framelab.probes.analysis.Percentiles;
import dev.framelab.probes.analysis.Series;
import dev.framelab.probes.analysis.Timing;
import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.Picture;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.markup.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** What the HTML and Markdown templates read. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
final class ReportPage {
  private static final int MAX_ASSETS = 200;
  private static final int MAX_PAIRS = 24;
  private static final int MAX_FINDINGS = 100;

  private final Analysis analysis;

  record Shot(String caption, String width, String height, String base64) {}

  record Asset(
      String name,
      String kind,
      String colour,
      String detail,
      String now,
      String peak,
      String after,
      String holders,
      String points) {}

  record Notice(
      String id,
      String severity,
      String summary,
      String explanation,
      String remedy,
      String detail,
      List<String> detailLines) {}

  ReportPage(Analysis analysis) {
    this.analysis = analysis;
  }

  String game() {
    return analysis.run().plan().game();
  }

  boolean passed() {
    return analysis.passed();
  }

  String verdict() {
    return Summary.verdict(analysis);
  }

  String conditions() {
    return Summary.conditions(analysis);
  }

  String written() {
    return ZonedDateTime.now(ZoneId.systemDefault())
        .format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm xxx", Locale.ROOT));
  }

  List<Summary.Headline> headlines() {
    return Summary.headlines(analysis);
  }

  List<Notice> findings() {
    return analysis.findings().stream()
        .limit(MAX_FINDINGS)
        .map(
            f ->
                new Notice(
                    f.id(),
                    f.severity().id(),
                    f.message(),
                    f.explanation(),
                    f.remedy(),
                    f.detail(),
                    f.detail().lines().toList()))
        .toList();
  }

  String moreFindings() {
    return more(analysis.findings().size() - MAX_FINDINGS, "finding");
  }

  List<Table> budgets() {
    return analysis.budgetChecks().isEmpty() ? List.of() : List.of(Tables.budgets(analysis));
  }

  boolean measured() {
    return !analysis.frames().isEmpty();
  }

  List<Shot> shots() throws IOException {
    List<Shot> shots = new ArrayList<>();
    for (Snapshot.StatePicture state : analysis.run().states()) {
      Picture picture = state.picture();
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      picture.writePng(png);
      shots.add(
          new Shot(
              analysis.stateName(state.keys()),
              Integer.toString(picture.width()),
              Integer.toString(picture.height()),
              Base64.getEncoder().encodeToString(png.toByteArray())));
    }
    return shots;
  }

  boolean shotsFull() {
    return analysis.run().states().size() == Capture.MAX_STATES;
  }

  String states() {
    return analysis.run().states().stream()
        .map(state -> analysis.stateName(state.keys()))
        .collect(joining("; "));
  }

  List<Chart> timeCharts() {
    String budget = Figures.decimal(Timing.BUDGET_MS, 1) + " ms budget";
    List<FrameRecord> frames = analysis.frames();
    return List.of(
        Chart.of(
            "Frame time, ms", frames, Timing.BUDGET_MS, budget, false, times(Measure.FRAME, "")),
        Chart.of(
            "Busy time, ms",
            frames,
            Timing.BUDGET_MS,
            budget,
            false,
            times(Measure.RENDER_BUSY, ""),
            times(Measure.APPLICATION_BUSY, "5 2")));
  }

  List<LanesFigure> lanes() {
    return LanesFigure.of(analysis.frames());
  }

  Table timing() {
    return Tables.timing(analysis);
  }

  List<Table> trials() {
    return analysis.trials().isEmpty() ? List.of() : List.of(Tables.trials(analysis.trials()));
  }

  String percentileFormula() {
    return Percentiles.FORMULA;
  }

  List<Asset> assets() {
    return analysis.assets().stream().limit(MAX_ASSETS).map(this::asset).toList();
  }

  String moreAssets() {
    long forgotten = analysis.run().assetsForgotten();
    return more(analysis.assets().size() - MAX_ASSETS, "asset")
        + (forgotten == 0
            ? ""
            : " Destroyed long ago and no longer listed: "
                + Figures.count(forgotten, "asset")
                + ".");
  }

  String gpuObjectsLeft() {
    Integer left = analysis.gpuObjectsLeft();
    return left == null ? Tables.UNAVAILABLE : Figures.count(left);
  }

  String pairSummary() {
    PairStats pairs = analysis.pairs();
    return "The fullest frame held %s of a capacity of %s. Dropped in all: %s."
            .formatted(
                Figures.count(pairs.peak(), "pair"),
                Figures.count(pairs.capacity()),
                Figures.count(pairs.dropped()))
        + analysis
            .lastFrame()
            .map(frame -> " Drawing the last frame took " + Summary.calls(frame) + ".")
            .orElse("");
  }

  Chart pairChart() {
    List<FrameRecord> frames = analysis.frames();
    int capacity = analysis.pairs().capacity();
    return Chart.of(
        "Pairs a frame",
        frames,
        capacity,
        "capacity of " + Figures.count(capacity),
        true,
        new Chart.Values(
            "Accepted", "#2f81d9", "", Series.of(frames, Chart.COLUMNS, FrameRecord::pairs)),
        new Chart.Values(
            "Dropped", "#d9534f", "5 2", Series.of(frames, Chart.COLUMNS, FrameRecord::dropped)));
  }

  Table lastPairs() {
    return Tables.pairs(analysis.lastPairs().stream().limit(MAX_PAIRS).toList());
  }

  String morePairs() {
    int more = analysis.lastPairs().size() - MAX_PAIRS;
    return more > 0 ? "And " + Figures.count(more) + " more." : "";
  }

  MemorySection memory() {
    return new MemorySection(analysis);
  }

  Table machine() {
    return Tables.machine(analysis);
  }

  private Chart.Values times(Measure measure, String dashes) {
    String colour = measure.colour().isEmpty() ? "#424a53" : measure.colour();
    return new Chart.Values(
        measure.label(),
        colour,
        dashes,
        Series.of(analysis.frames(), Chart.COLUMNS, frame -> measure.nanos(frame) / 1e6));
  }

  private Asset asset(AssetRow row) {
    double top = Math.max(1, row.peak());
    return new Asset(
        row.asset().name(),
        row.asset().kind(),
        row.colour(),
        row.asset().detail(),
        row.now() == null ? "–" : Figures.count(row.now().references()),
        measured() ? Figures.count(row.peak()) : "–",
        row.finalReferences() == null ? "–" : Figures.count(row.finalReferences()),
        row.holders(),
        Chart.steps(
            row.series(analysis.frames(), 240), 0, 240, v -> Chart.number(26 - 24 * v / top)));
  }

  private static String more(int count, String noun) {
    return count > 0 ? "The JSON report lists " + Figures.count(count, "more " + noun) + "." : "";
  }
}
