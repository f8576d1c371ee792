package dev.framelab.probes.reports;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.run.analysis.Allocation;
import dev.framelab.probes.run.analysis.AllocationSites;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Colours;
import dev.framelab.probes.run.analysis.HeapTrend;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.FrameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The words and the scale of the heap's figures, for the report's templates and the window. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
public final class HeapSection {
  public static final String KEPT = "Kept, by a full collection";
  public static final String LEFT = "Left by the game's collections";
  public static final String KEPT_COLOUR = Colours.of(0);
  public static final String LEFT_COLOUR = Colours.of(1);

  private static final int MAX_SITES = 30;
  private static final int MAX_CHECKS = 20;

  private final Analysis analysis;
  private final HeapTrend trend;
  private final AllocationSites traced;

  record Dot(String x, String y, String colour, String radius, String label) {}

  record Plot(
      List<Chart.Tick> ticks, String line, List<Dot> dots, long firstFrame, long lastFrame) {}

  public HeapSection(Analysis analysis) {
    this.analysis = analysis;
    trend = HeapTrend.of(analysis);
    traced = AllocationSites.of(analysis);
  }

  /** None if the run has no heap figures. */
  static List<HeapSection> of(Analysis analysis) {
    return analysis.run().has(Capability.HEAP) && !analysis.frames().isEmpty()
        ? List.of(new HeapSection(analysis))
        : List.of();
  }

  public HeapTrend trend() {
    return trend;
  }

  public AllocationSites traced() {
    return traced;
  }

  /** A round number of megabytes, of which four reach above the highest point. */
  public double step() {
    double highest =
        Stream.concat(trend.checks().stream(), trend.collections().stream())
            .mapToDouble(HeapTrend.Point::megabytes)
            .max()
            .orElse(0);
    return Math.max(1, Chart.roundUp(Math.max(1, highest) / 3.7));
  }

  /** Where a point lies between the first measured frame and the last, from 0 to 1. */
  public double across(HeapTrend.Point point) {
    return (point.frame() - firstFrame()) / (double) Math.max(1, lastFrame() - firstFrame());
  }

  public long firstFrame() {
    return analysis.frames().stream().findFirst().map(FrameRecord::number).orElse(0L);
  }

  public long lastFrame() {
    return analysis.lastFrame().map(FrameRecord::number).orElse(0L);
  }

  /** Such as "12.5 MB kept, growing by 9.8 MB a second". Empty before the first check. */
  public String kept() {
    HeapTrend.Growth growth = trend.growth();
    String growing =
        growth == null
            ? ""
            : ", growing by " + HeapTrend.megabytes(growth.bytesPerSecond()) + " a second";
    return trend
        .keptBytes()
        .map(bytes -> HeapTrend.megabytes(bytes) + " kept" + growing)
        .orElse("");
  }

  /** What a frame allocates, with the engine's bytes for loads apart. */
  public String allocated() {
    return analysis
        .allocation()
        .map(
            all -> "A frame allocates " + Figures.average(all.total()) + " B" + forLoads(all) + ".")
        .orElse("");
  }

  /** What the checks cost, and what they include. */
  public String checksNote() {
    return trend.checks().isEmpty()
        ? "FrameLab ran no full collection in these frames, so what the game keeps is not known."
        : "FrameLab ran %s to see what is kept, in %s ms%s. The figures include its own objects in the game's heap."
            .formatted(
                Figures.count(trend.checks().size(), "full collection"),
                Figures.decimal(trend.checksMs(), 0),
                analysis.run().heap().traced() ? "" : " that no frame is charged with");
  }

  String summary() {
    return allocated() + (kept().isEmpty() ? "" : " At the last check: " + kept() + ".");
  }

  List<Plot> plot() {
    List<Dot> dots = new ArrayList<>();
    double top = 4 * step();
    // At most two for each column of the chart, or a long run's page would be huge.
    int every = 1 + trend.collections().size() / (2 * Chart.COLUMNS);
    for (int i = 0; i < trend.collections().size(); i += every) {
      dots.add(dot(trend.collections().get(i), top, LEFT_COLOUR, "2.5"));
    }
    StringJoiner line = new StringJoiner(" ");
    for (HeapTrend.Point check : trend.checks()) {
      Dot dot = dot(check, top, KEPT_COLOUR, "4");
      dots.add(dot);
      line.add(dot.x() + "," + dot.y());
    }
    return dots.isEmpty()
        ? List.of()
        : List.of(new Plot(Chart.ticks(step()), line.toString(), dots, firstFrame(), lastFrame()));
  }

  String lineColour() {
    return KEPT_COLOUR;
  }

  List<Dot> legend() {
    return List.of(
        new Dot("", "", KEPT_COLOUR, "4", KEPT), new Dot("", "", LEFT_COLOUR, "2.5", LEFT));
  }

  List<Table> checks() {
    List<List<String>> rows =
        trend.checks().stream()
            .skip(Math.max(0, trend.checks().size() - MAX_CHECKS))
            .map(c -> List.of(Long.toString(c.frame()), HeapTrend.megabytes(c.bytes())))
            .toList();
    return rows.isEmpty() ? List.of() : List.of(Table.of(List.of(">Frame", ">" + KEPT), rows));
  }

  List<Table> sites() {
    List<AllocationSites.Site> sites = traced.sites();
    if (sites == null || sites.isEmpty()) {
      return List.of();
    }
    List<List<String>> rows =
        sites.stream()
            .limit(MAX_SITES)
            .map(
                site ->
                    List.of(
                        site.place(),
                        site.type(),
                        Figures.decimal(site.bytesPerFrame(), 1),
                        Figures.decimal(site.objectsPerFrame(), 2)))
            .toList();
    return List.of(Table.of(List.of("Line", "Class", ">Bytes a frame", ">Objects a frame"), rows));
  }

  String sitesNote() {
    List<AllocationSites.Site> sites = traced.sites();
    int more = sites == null ? 0 : sites.size() - MAX_SITES;
    return (sites != null && sites.isEmpty() ? "No line allocated. " : "")
        + traced.note()
        + (more > 0 ? " The JSON report lists " + Figures.count(more, "more site") + "." : "");
  }

  private Dot dot(HeapTrend.Point point, double top, String colour, String radius) {
    return new Dot(
        Chart.number(Chart.LEFT + Chart.COLUMNS * across(point)),
        Chart.y(point.megabytes(), top),
        colour,
        radius,
        "frame " + point.frame() + ": " + HeapTrend.megabytes(point.bytes()));
  }

  private static String forLoads(Allocation allocation) {
    Double bytes = allocation.forLoads();
    return bytes == null || bytes == 0
        ? ""
        : ", and the engine " + Figures.average(bytes) + " B more to load and delete assets";
  }
}
