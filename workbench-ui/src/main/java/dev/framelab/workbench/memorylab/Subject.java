package dev.framelab.workbench.memorylab;

import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.layout.CourseBudgets;
import dev.framelab.probes.memory.layout.GameShape;
import dev.framelab.probes.memory.project.Facts;
import dev.framelab.probes.memory.project.ProjectBudgets;
import dev.framelab.probes.memory.project.ProjectEditors;
import dev.framelab.probes.memory.project.ProjectLayout;
import dev.framelab.probes.memory.project.SampleFacts;
import dev.framelab.probes.memory.whatif.Draft;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The C++ that the lab shows: a sample's member lists, or what clang measured in the user's code.
 *
 * @param notes where the sizes come from
 * @param problems every size that is unverified and every type that was not found
 * @param own null for a sample
 */
record Subject(
    String name,
    Config config,
    List<String> notes,
    List<String> problems,
    CppFacts facts,
    Draft draft,
    @Nullable Own own) {

  record Own(CppSource source, ProjectLayout layout, CppBudget budget) {}

  static Subject ofGame(GameShape game, Config config) {
    return new Subject(
        game.name(),
        config,
        CourseBudgets.forGame(game, config).notes(),
        List.of(),
        SampleFacts.of(game, config),
        Draft.ofGame(game, config),
        null);
  }

  static Subject of(CppSource source, ProjectLayout layout) {
    CppBudget budget = ProjectBudgets.of(layout);
    return new Subject(
        layout.name(),
        layout.config(),
        budget.notes().subList(0, 1),
        layout.reasons(),
        Facts.of(layout),
        ProjectEditors.draft(layout),
        new Own(source, layout, budget));
  }

  /** Whether this is the user's own C++, with a mesh, an effect or a frame to compare Java with. */
  boolean canBeBudget() {
    return own != null
        && own.budget().sizes().values().stream().anyMatch(sizes -> !sizes.isEmpty());
  }
}
