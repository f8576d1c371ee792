package dev.framelab.probes.reports;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Series;
import dev.framelab.probes.run.analysis.Workload;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The draws, triangles, binds and uploads of a program's frames, for the templates. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
record WorkloadSection(Analysis analysis, List<Workload> counts) {
  /** The engine's draws and binds are told with its submitted pairs instead. */
  static List<WorkloadSection> of(Analysis analysis) {
    List<Workload> counts =
        Workload.COUNTERS.stream().flatMap(counter -> analysis.workload(counter).stream()).toList();
    return counts.isEmpty() || analysis.run().has(Capability.SUBMITS)
        ? List.of()
        : List.of(new WorkloadSection(analysis, counts));
  }

  Table figures() {
    FrameRecord last = analysis.lastFrame().orElseThrow();
    List<List<String>> rows = new ArrayList<>();
    for (Workload count : counts) {
      long newest = last.get(count.counter());
      rows.add(
          List.of(
              Workload.label(count.counter()),
              Figures.count(count.p50()),
              Figures.count(count.peak()),
              Long.toString(count.peakFrame()),
              newest < 0 ? "–" : Figures.count(newest),
              Figures.count(count.frames())));
    }
    return Table.of(
        List.of("In a frame", ">p50", ">Most", ">In frame", ">Last frame", ">Frames counted"),
        rows);
  }

  List<Chart> charts() {
    return Stream.of(
            chart("Calls a frame", 1, Counter.DRAW_CALLS, Counter.BINDS),
            trianglesChart(),
            chart("Uploads a frame, KB", 1_024, Counter.UPLOADED_BYTES))
        .flatMap(List::stream)
        .toList();
  }

  /** The chart's axis has room for only a few digits. */
  private List<Chart> trianglesChart() {
    return analysis.timedFrames().stream().allMatch(frame -> frame.get(Counter.TRIANGLES) < 5_000)
        ? chart("Triangles a frame", 1, Counter.TRIANGLES)
        : chart("Triangles a frame, thousands", 1_000, Counter.TRIANGLES);
  }

  /** It leaves out the game's start, which would flatten the rest, and is none if all are 0. */
  private List<Chart> chart(String title, double unit, Counter... counters) {
    List<FrameRecord> frames =
        analysis.timedFrames().stream()
            .filter(frame -> Stream.of(counters).allMatch(counter -> frame.get(counter) >= 0))
            .toList();
    if (frames.stream().allMatch(frame -> frame.get(counters[0]) == 0)) {
      return List.of();
    }
    Chart.Values[] lines = new Chart.Values[counters.length];
    for (int i = 0; i < lines.length; i++) {
      Counter counter = counters[i];
      lines[i] =
          new Chart.Values(
              lines.length == 1 ? "" : Workload.label(counter),
              i == 0 ? "#2f81d9" : "#d9822b",
              i == 0 ? "" : "5 2",
              Series.of(frames, Chart.COLUMNS, frame -> frame.get(counter) / unit));
    }
    return List.of(Chart.of(title, frames, Chart.NO_LIMIT, "", unit == 1, lines));
  }
}
