package dev.framelab.probes.reports;

import static java.util.Objects.requireNonNullElseGet;

import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.memory.layout.CourseBudgets;
import dev.framelab.probes.memory.layout.GameShape;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.model.Program;
import java.util.List;
import java.util.stream.Stream;

/** A run's Java sizes beside the C++ ones: the user's own, or else those of the sample. */
public record Sizes(CppBudget cpp, List<SizeRow> rows) {
  public static Sizes of(Analysis analysis) {
    CppBudget cpp =
        requireNonNullElseGet(analysis.ownCpp(), () -> CourseBudgets.forGame(shape(analysis)));
    Stream<SizeRow> rows =
        Stream.of(SizedType.values())
            .map(type -> SizeRow.of(type, analysis.javaSize(type).orElse(null), cpp));
    return new Sizes(cpp, rows.toList());
  }

  /** The game's shape, which is that of the default settings until the game has started. */
  public static GameShape shape(Analysis analysis) {
    Program program = analysis.run().program();
    String game = analysis.run().plan().game();
    return program == null
        ? GameShape.of(game)
        : new GameShape(game, program.transforms(), program.capacity());
  }

  public SizeRow of(SizedType type) {
    return rows.stream().filter(row -> row.type() == type).findFirst().orElseThrow();
  }
}
