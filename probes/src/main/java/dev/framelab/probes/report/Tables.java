package dev.framelab.probes.report;

import dev.framelab.probes.analysis.Allocation;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.GpuBytes;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.analysis.SizeRow;
import dev.framelab.probes.analysis.Timing;
import dev.framelab.probes.analysis.Trial;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.layout.Size;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.markup.Table;
import dev.framelab.probes.memory.JavaSizes;
import dev.framelab.probes.wire.Notice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The analysis as tables of text, for HTML, Markdown and the window. */
public final class Tables {
  public static final String UNAVAILABLE = "unavailable";

  private Tables() {}

  /** p50, p99 and max in milliseconds, or dashes for a phase that never occurred. */
  public static List<String> times(Timing timing, Measure measure) {
    return timing
        .get(measure)
        .map(t -> Stream.of(t.p50(), t.p99(), t.max()).map(ms -> Figures.decimal(ms, 3)).toList())
        .orElse(Collections.nCopies(3, measure == Measure.GPU ? "n/a" : "–"));
  }

  /** One frame's milliseconds, or a dash. */
  public static String time(FrameRecord frame, Measure measure) {
    return measure.occurredIn(frame) ? Figures.decimal(measure.nanos(frame) / 1e6, 3) : "–";
  }

  /** The stretches of frames under each set of conditions that the user tried. */
  public static Table trials(List<Trial> trials) {
    return Table.of(
        List.of("Tried, p50 ms", ">Frames", ">Application", ">Render", ">Frame"),
        trials.stream()
            .map(
                t ->
                    List.of(
                        t.conditions().description(),
                        Figures.count(t.frames()),
                        Figures.decimal(t.applicationMs(), 1),
                        Figures.decimal(t.renderMs(), 1),
                        Figures.decimal(t.frameMs(), 1)))
            .toList());
  }

  /** GPU bytes, allocation, and what is left out of the Java sizes. */
  public static Table otherMemory(Analysis analysis) {
    List<List<String>> rows = new ArrayList<>();
    Optional<Allocation> allocation = analysis.allocation();
    rows.add(
        List.of(
            "Allocated a frame, application thread",
            allocation.map(a -> Figures.average(a.applicationPerFrame())).orElse(UNAVAILABLE)));
    rows.add(
        List.of(
            "Allocated a frame, render thread",
            allocation.map(a -> Figures.average(a.renderPerFrame())).orElse(UNAVAILABLE)));
    Optional<GpuBytes> gpu = analysis.gpuBytes();
    rows.add(
        List.of("GPU: mesh buffers", gpu.map(g -> Figures.count(g.meshes())).orElse(UNAVAILABLE)));
    rows.add(
        List.of(
            "GPU: constant buffers",
            gpu.map(g -> Figures.count(g.constantBuffers())).orElse(UNAVAILABLE)));
    rows.add(
        List.of(
            "GPU: colour and depth buffers",
            gpu.map(g -> Figures.count(g.framebuffer())).orElse(UNAVAILABLE)));
    rows.add(List.of("GPU: shader programs", UNAVAILABLE));
    JavaSizes sizes = analysis.run().sizes();
    if (sizes != null) {
      sizes
          .apart()
          .forEach(
              apart -> rows.add(List.of("Apart: " + apart.what(), Figures.count(apart.bytes()))));
    }
    return Table.of(List.of("Other memory", ">Bytes"), rows);
  }

  static Table timing(Analysis analysis) {
    List<List<String>> rows = new ArrayList<>();
    for (Measure measure : Measure.values()) {
      List<String> row =
          new ArrayList<>(List.of((measure.phase() == null ? "" : "· ") + measure.label()));
      row.addAll(times(analysis.timing(), measure));
      row.add(measure.meaning());
      rows.add(row);
    }
    return Table.of(List.of("Milliseconds", ">p50", ">p99", ">max", "What it is"), rows);
  }

  static Table sizes(Analysis analysis) {
    List<List<String>> rows = new ArrayList<>();
    for (SizeRow size : analysis.sizes()) {
      List<String> row = new ArrayList<>(List.of(size.type().label()));
      size.columns().forEach(column -> row.add(column.bytes()));
      row.add(size.againstX64());
      rows.add(row);
    }
    return Table.of(List.of("Bytes", ">Java", ">C++ x64", ">C++ x86", ">Java against x64"), rows);
  }

  static Table arithmetic(Analysis analysis) {
    List<List<String>> rows = new ArrayList<>();
    for (SizeRow row : analysis.sizes()) {
      for (SizeRow.Column column : row.columns()) {
        Size size = column.size();
        if (size != null && !size.arithmetic().isEmpty()) {
          rows.add(
              List.of(row.type().label(), column.heading(), size.arithmetic(), column.bytes()));
        }
      }
    }
    return Table.of(List.of("What", "Build", "Sum", ">Bytes"), rows);
  }

  static Table budgets(Analysis analysis) {
    return Table.of(
        List.of("Budget", "What is judged", ">Limit", ">Measured", "Result"),
        analysis.budgetChecks().stream()
            .map(
                c ->
                    List.of(
                        "--" + c.option(),
                        c.what(),
                        Figures.plain(c.limit()),
                        c.measuredText(),
                        c.met() ? "met" : "not met"))
            .toList());
  }

  static Table pairs(List<Analysis.Pair> pairs) {
    return Table.of(
        List.of(">Slot", "Mesh", "Effect"),
        pairs.stream()
            .map(
                p ->
                    List.of(
                        Integer.toString(p.slot()),
                        p.mesh().asset().name(),
                        p.effect().asset().name()))
            .toList());
  }

  static Table machine(Analysis analysis) {
    Notice.Started started = analysis.run().started();
    List<List<String>> rows = new ArrayList<>();
    if (started != null) {
      Notice.Machine machine = started.machine();
      rows.add(
          List.of(
              "System", machine.os() + ", " + Figures.count(machine.processors(), "processor")));
      rows.add(List.of("Graphics", machine.api() + ", " + machine.renderer()));
      rows.add(List.of("Surface", machine.surface() + ", read back"));
      rows.add(List.of("JVM", machine.jvm()));
      rows.add(List.of("Collectors", String.join(", ", machine.collectors())));
      rows.add(List.of("JVM arguments", String.join(" ", machine.jvmArguments())));
    }
    JavaSizes sizes = analysis.run().sizes();
    if (sizes != null) {
      rows.add(List.of("Reference size", sizes.referenceBytes() + " bytes"));
    }
    return Table.of(List.of("Part", "Description"), rows);
  }
}
