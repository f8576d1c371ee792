package dev.framelab.probes.reports;

import static java.util.Objects.requireNonNullElseGet;

import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.layout.CourseBudgets;
import dev.framelab.probes.memory.layout.GameShape;
import dev.framelab.probes.memory.project.MatchedBudget;
import dev.framelab.probes.memory.project.SampleFacts;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.model.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A run's Java sizes beside the C++ ones: the user's own, or else those of the sample. The sizes in
 * one row are always for one capacity.
 *
 * @param cpp the C++ sizes that can be compared with Java's
 * @param asWritten the C++ sizes at the C++ frame's own capacity
 * @param frames what is known of the frames in {@code asWritten}
 * @param note which capacity the frames are compared at, or why they are not; or empty
 * @param rows one for each thing, and then one for each whose C++ as written is another size
 */
public record Sizes(
    CppBudget cpp,
    CppBudget asWritten,
    List<CppFacts.Frame> frames,
    String note,
    List<SizeRow> rows) {
  public static Sizes of(Analysis analysis) {
    CppBudget own = analysis.ownCpp();
    CppBudget written = requireNonNullElseGet(own, () -> CourseBudgets.forGame(shape(analysis)));
    List<CppFacts.Frame> frames =
        own == null
            ? SampleFacts.frames(shape(analysis), Config.DEBUG)
            : Optional.ofNullable(own.facts()).map(CppFacts::frames).orElse(List.of());
    // Until the game has started there is no Java frame, so there is nothing to match.
    MatchedBudget matched =
        own != null && shape(analysis).hasTints()
            ? MatchedBudget.assetsOnly(own)
            : analysis
                .capacity()
                .map(capacity -> MatchedBudget.at(capacity, written, frames))
                .orElse(new MatchedBudget(written, ""));
    List<SizeRow> rows = new ArrayList<>();
    List<SizeRow> apart = new ArrayList<>();
    for (SizedType type : SizedType.values()) {
      String label = type.label();
      if (Stream.of(Target.values())
          .anyMatch(t -> !matched.budget().size(type, t).equals(written.size(type, t)))) {
        apart.add(SizeRow.of(type, label + ", C++ as written", true, null, written));
        label += type == SizedType.ENTRY ? "" : " at " + Summary.capacity(analysis);
      }
      rows.add(
          SizeRow.of(type, label, false, analysis.javaSize(type).orElse(null), matched.budget()));
    }
    rows.addAll(apart);
    return new Sizes(matched.budget(), written, frames, matched.note(), List.copyOf(rows));
  }

  /** The game's shape, which is that of the default settings until the game has told its own. */
  public static GameShape shape(Analysis analysis) {
    Program program = analysis.run().program();
    String game = analysis.run().plan().game();
    return program == null || analysis.capacity().isEmpty()
        ? GameShape.of(game)
        : new GameShape(
            game, program.transforms(), Boolean.TRUE.equals(program.tints()), program.capacity());
  }

  /** The row that sets Java against C++. */
  public SizeRow of(SizedType type) {
    return rows.stream().filter(row -> row.type() == type).findFirst().orElseThrow();
  }

  /** The C++ frame's own capacity, if one figure stands for it. */
  Optional<Long> cppCapacity(Target target) {
    return frames.stream()
        .filter(frame -> frame.target() == target)
        .findFirst()
        .map(CppFacts.Frame::capacity);
  }
}
