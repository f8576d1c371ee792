package dev.framelab.probes.reports;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.sizes.JavaSizes;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.run.analysis.Allocation;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetTotal;
import dev.framelab.probes.run.analysis.BudgetCheck;
import dev.framelab.probes.run.analysis.GpuBytes;
import dev.framelab.probes.run.analysis.Measure;
import dev.framelab.probes.run.analysis.ReportedSizes;
import dev.framelab.probes.run.analysis.Timing;
import dev.framelab.probes.run.analysis.Trial;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The analysis as tables of text, for HTML, Markdown and the window. */
public final class Tables {
  public static final String UNAVAILABLE = "unavailable";
  public static final String MATERIAL_HEADING = "Material (effect)";

  static final String TEXTURE_BYTES = "GPU: textures, computed with all mip levels";
  static final String MATERIAL_BYTES = "GPU: materials' constants";
  static final String MACHINE_AND_JVM = "Machine and JVM";
  static final String MACHINE_AND_BUILD = "Machine and build";

  private Tables() {}

  /** p50, p99 and max in milliseconds, or dashes for a phase that never occurred. */
  public static List<String> times(Timing timing, Measure measure) {
    return timing
        .get(measure)
        .map(t -> Stream.of(t.p50(), t.p99(), t.max()).map(ms -> Figures.decimal(ms, 3)).toList())
        .orElse(Collections.nCopies(3, measure.equals(Measure.GPU) ? "n/a" : "–"));
  }

  /** One frame's milliseconds, or a dash. */
  public static String time(FrameRecord frame, Measure measure) {
    return measure.nanos(frame) >= 0 ? Figures.decimal(measure.nanos(frame) / 1e6, 3) : "–";
  }

  /** The stretches of frames under each set of conditions that the user tried. */
  public static Table trials(Analysis analysis) {
    List<String> headings = new ArrayList<>(List.of("Tried, p50 ms", ">Frames"));
    analysis.outline().threads().forEach(thread -> headings.add(">" + thread.title()));
    headings.add(">Frame");
    List<List<String>> rows = new ArrayList<>();
    for (Trial trial : analysis.trials()) {
      List<String> row =
          new ArrayList<>(List.of(trial.conditions().description(), Figures.count(trial.frames())));
      trial.busyMs().forEach(busy -> row.add(Figures.decimal(busy, 1)));
      row.add(Figures.decimal(trial.frameMs(), 1));
      rows.add(row);
    }
    return Table.of(headings, rows);
  }

  /** GPU bytes, allocation, and what is left out of the Java sizes. */
  public static Table otherMemory(Analysis analysis) {
    List<List<String>> rows = new ArrayList<>();
    Optional<List<Double>> allocated = analysis.allocation().map(Allocation::byThread);
    for (Measure busy : analysis.busyTimes()) {
      String bytes =
          allocated.map(all -> Figures.average(all.get(busy.thread()))).orElse(UNAVAILABLE);
      rows.add(List.of(allocatedBy(analysis.outline().threads().get(busy.thread())), bytes));
    }
    Optional<GpuBytes> gpu = analysis.gpuBytes();
    rows.add(bytesRow("GPU: mesh buffers", gpu.map(GpuBytes::meshes)));
    if (analysis.assetFigures().hasTextures()) {
      rows.add(bytesRow(TEXTURE_BYTES, gpu.map(GpuBytes::textures)));
    }
    if (analysis.assetFigures().hasMaterials()) {
      rows.add(bytesRow(MATERIAL_BYTES, gpu.map(GpuBytes::materials)));
    }
    rows.add(bytesRow("GPU: constant buffers", gpu.map(GpuBytes::constantBuffers)));
    rows.add(bytesRow("GPU: colour and depth buffers", gpu.map(GpuBytes::framebuffer)));
    rows.add(List.of("GPU: shader programs", UNAVAILABLE));
    JavaSizes sizes = analysis.run().sizes();
    if (sizes != null) {
      for (JavaSizes.Apart apart : sizes.apart()) {
        rows.add(List.of("Apart: " + apart.what(), Figures.count(apart.bytes())));
      }
    }
    return Table.of(List.of("Other memory", ">Bytes"), rows);
  }

  /** The assets that were alive at the last frame, by kind and in all. */
  static Table assetTotals(Analysis analysis) {
    List<AssetHistory> alive = analysis.assetFigures().aliveAssets();
    List<List<String>> rows = new ArrayList<>();
    AssetTotal.byKind(alive).forEach(total -> rows.add(totalRow(total.kind(), total)));
    rows.add(totalRow("In all", AssetTotal.of(alive)));
    return Table.of(List.of("Kind", ">Alive, last frame", ">Triangles", ">GPU bytes"), rows);
  }

  private static List<String> totalRow(String label, AssetTotal total) {
    return List.of(
        label, Figures.count(total.assets()), orDash(total.triangles()), orDash(total.gpuBytes()));
  }

  private static List<String> bytesRow(String label, Optional<Long> bytes) {
    return List.of(label, bytes.map(Figures::count).orElse(UNAVAILABLE));
  }

  /** A C++ program's types: their sizes, how many are alive, and what the project's layouts say. */
  public static Table reportedSizes(ReportedSizes sizes) {
    List<String> headings =
        new ArrayList<>(List.of("Type", "Kind", ">sizeof", ">Alive, last frame", ">Bytes alive"));
    if (sizes.layouts() != null) {
      headings.addAll(List.of(">Layout", "Check"));
    }
    List<List<String>> rows = new ArrayList<>();
    for (ReportedSizes.Row row : sizes.rows()) {
      String check =
          switch (row.check()) {
            case AGREES -> "The same.";
            case DIFFERS -> "Different, and the program is right. " + row.note();
            case NO_LAYOUT -> row.note().isEmpty() ? "Not laid out." : row.note();
          };
      rows.add(
          List.of(
              row.type(),
              row.kind(),
              Figures.count(row.bytes()),
              orDash(row.alive()),
              orDash(row.aliveBytes()),
              orDash(row.layoutBytes()),
              check));
    }
    return Table.of(headings, rows);
  }

  public static String orDash(@Nullable Long figure) {
    return figure == null ? "–" : Figures.count(figure);
  }

  static String allocatedBy(Outline.Track thread) {
    return "Allocated a frame, " + thread.name() + " thread";
  }

  static Table timing(Analysis analysis) {
    List<List<String>> rows = new ArrayList<>();
    for (Measure measure : analysis.measures()) {
      List<String> row =
          new ArrayList<>(List.of((measure.span() == null ? "" : "· ") + measure.label()));
      row.addAll(times(analysis.timing(), measure));
      row.add(measure.meaning());
      rows.add(row);
    }
    return Table.of(List.of("Milliseconds", ">p50", ">p99", ">max", "What it is"), rows);
  }

  static Table sizes(Sizes sizes) {
    List<List<String>> rows = new ArrayList<>();
    for (SizeRow size : sizes.rows()) {
      List<String> row = new ArrayList<>(List.of(size.label()));
      size.columns().forEach(column -> row.add(column.bytes()));
      row.add(size.againstX64());
      rows.add(row);
    }
    return Table.of(List.of("Bytes", ">Java", ">C++ x64", ">C++ x86", ">Java against x64"), rows);
  }

  static Table arithmetic(Sizes sizes) {
    List<List<String>> rows = new ArrayList<>();
    for (SizeRow row : sizes.rows()) {
      for (SizeRow.Column column : row.columns()) {
        Size size = column.size();
        if (size != null && !size.arithmetic().isEmpty()) {
          rows.add(List.of(row.label(), column.heading(), size.arithmetic(), column.bytes()));
        }
      }
    }
    return Table.of(List.of("What", "Build", "Sum", ">Bytes"), rows);
  }

  static Table budgets(Analysis analysis) {
    List<List<String>> rows = new ArrayList<>();
    for (BudgetCheck check : analysis.budgetChecks()) {
      String limit = Figures.plain(check.limit());
      String result = check.met() ? "met" : "not met";
      rows.add(List.of("--" + check.option(), check.what(), limit, check.measuredText(), result));
    }
    return Table.of(List.of("Budget", "What is judged", ">Limit", ">Measured", "Result"), rows);
  }

  /** Equal pairs in a row share one line. */
  static Table pairs(Analysis analysis, int most) {
    List<Analysis.Pair> pairs = analysis.lastPairs();
    List<List<String>> rows = new ArrayList<>();
    int next = 0;
    while (next < pairs.size() && rows.size() < most) {
      Analysis.Pair pair = pairs.get(next++);
      while (next < pairs.size() && ids(pairs.get(next)).equals(ids(pair))) {
        next++;
      }
      String slots = pair.slot() + (next - 1 == pair.slot() ? "" : " to " + (next - 1));
      rows.add(
          List.of(
              slots, pair.mesh().asset().name(), analysis.assetFigures().lookName(pair.effect())));
    }
    if (next < pairs.size()) {
      rows.add(List.of("and " + Figures.count(pairs.size() - next) + " more", "", ""));
    }
    return Table.of(
        analysis.outline().isJava()
            ? List.of("Order", "Vertex array or buffer", "Program")
            : List.of(
                analysis.outline().drawsPairs() ? "Order" : "Slot",
                "Mesh",
                analysis.assetFigures().hasMaterials() ? MATERIAL_HEADING : "Effect"),
        rows);
  }

  private static List<Integer> ids(Analysis.Pair pair) {
    return List.of(pair.mesh().asset().id(), pair.effect().asset().id());
  }

  static Table machine(Analysis analysis) {
    Program program = analysis.run().program();
    List<List<String>> rows = new ArrayList<>();
    if (program != null) {
      Machine machine = program.machine();
      String processors = Figures.count(machine.processors(), "processor");
      rows.add(List.of("System", machine.os() + ", " + processors));
      String graphics =
          Stream.of(machine.api(), machine.renderer())
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining(", "));
      if (!graphics.isEmpty()) {
        rows.add(List.of("Graphics", graphics));
      }
      Program.Build build = program.build();
      if (build != null) {
        rows.add(List.of("Build", build.description()));
        return Table.of(List.of("Part", "Description"), rows);
      }
      if (!machine.surface().isEmpty()) {
        rows.add(List.of("Surface", machine.surface() + ", read back"));
      }
      rows.add(List.of("JVM", machine.jvm()));
      rows.add(List.of("Collectors", String.join(", ", machine.collectors())));
      rows.add(List.of("JVM arguments", String.join(" ", machine.jvmArguments())));
      rows.removeIf(row -> row.get(1).isEmpty());
    }
    JavaSizes sizes = analysis.run().sizes();
    if (sizes != null) {
      rows.add(List.of("Reference size", sizes.referenceBytes() + " bytes"));
    }
    return Table.of(List.of("Part", "Description"), rows);
  }
}
