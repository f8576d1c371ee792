package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.model.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The sizes that a C++ program reported of its assets, and the project's layouts checked against
 * them. Where the two differ, the program is right.
 *
 * @param rows one for each type, in the order of their first assets
 * @param layouts the project's for the program's target, less the sizes that the program has put in
 *     doubt; null if no project was given
 * @param layoutBuild the build that the layouts are for, such as "MSVC x64 Direct3D Debug"; or
 *     empty
 * @param notes where the sizes come from and how to get the missing ones, as sentences
 */
public record ReportedSizes(
    List<Row> rows, @Nullable CppBudget layouts, String layoutBuild, List<String> notes) {
  private static final String HOW_TO_REPORT =
      "The program reported no asset's size. FRAMELAB_CREATED reports that of the type which its pointer points to, and so do the hooks of 'framelab instrument'.";
  private static final String HOW_TO_LAY_OUT =
      "For members, padding and the size of the frame structures, give the project's folder with --cpp, or open it in the memory lab.";

  /** What came of holding a layout against the program. The ids are in the JSON report. */
  public enum Check {
    NO_LAYOUT,
    AGREES,
    DIFFERS;

    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * One type of asset.
   *
   * @param kind that of its first asset
   * @param bytes its {@code sizeof} in the running program
   * @param alive how many there were at the last frame; null with no frame
   * @param layoutBytes what its members add up to in the project; null if that is not known
   * @param note why the two differ, or why its layout has no size; or empty
   */
  public record Row(
      String type,
      String kind,
      long bytes,
      @Nullable Long alive,
      @Nullable Long layoutBytes,
      String note) {
    public @Nullable Long aliveBytes() {
      return alive == null ? null : Long.valueOf(alive * bytes);
    }

    public Check check() {
      if (layoutBytes == null) {
        return Check.NO_LAYOUT;
      }
      return layoutBytes == bytes ? Check.AGREES : Check.DIFFERS;
    }
  }

  static ReportedSizes of(Run run, @Nullable CppBudget project) {
    List<Row> rows = reported(run);
    List<String> notes = new ArrayList<>();
    Program program = run.program();
    Program.Build build = program == null ? null : program.build();
    if (rows.isEmpty()) {
      notes.add(HOW_TO_REPORT);
    } else if (build != null) {
      notes.add(
          "Each sizeof was reported by the running program (%s). It leaves out what an asset keeps on the heap and on the GPU."
              .formatted(build.description()));
    }
    Target target = build == null ? null : build.target().orElse(null);
    if (project == null || program == null || build == null || target == null) {
      notes.add(
          project == null
              ? HOW_TO_LAY_OUT
              : "The project's layouts are shown once the program has said how it was built.");
      return new ReportedSizes(rows, null, "", notes);
    }
    LayoutCheck check = new LayoutCheck(project, target, build, program.machine());
    List<Row> checked = rows.stream().map(check::checked).toList();
    notes.add(check.note());
    check.noteOnMissing(rows).ifPresent(notes::add);
    return new ReportedSizes(checked, check.layouts(checked), check.layoutBuild(), notes);
  }

  /** The frame's budget on the program's target, if the project gives one that is not in doubt. */
  public Optional<CppFacts.Frame> frame() {
    return facts().flatMap(facts -> facts.frames().stream().findFirst());
  }

  /** The detail of {@link #layouts}. */
  public Optional<CppFacts> facts() {
    return Optional.ofNullable(layouts).map(CppBudget::facts);
  }

  /** The bytes of all the assets of these types at the last frame. Empty if none is known. */
  public Optional<Long> aliveBytes() {
    return rows.stream()
        .flatMap(row -> Optional.ofNullable(row.aliveBytes()).stream())
        .reduce(Long::sum);
  }

  private static List<Row> reported(Run run) {
    Map<LoadedAsset.Type, String> kinds = new LinkedHashMap<>();
    Map<LoadedAsset.Type, Long> alive = new LinkedHashMap<>();
    long last = run.newestFrame();
    for (AssetHistory history : run.assets()) {
      LoadedAsset.Type type = history.asset().type();
      if (type != null) {
        kinds.putIfAbsent(type, history.asset().kind());
        if (history.at(last).filter(count -> count.references() > 0).isPresent()) {
          alive.merge(type, 1L, Long::sum);
        }
      }
    }
    List<Row> rows = new ArrayList<>();
    kinds.forEach(
        (type, kind) -> {
          Long count = last < 0 ? null : alive.getOrDefault(type, 0L);
          rows.add(new Row(type.name(), kind, type.bytes(), count, null, ""));
        });
    return rows;
  }
}
