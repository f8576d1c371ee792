package dev.framelab.probes.run.store;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.JavaSizes;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Origin;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.RunPlan;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A capture's first chunk: what is known of the run as a whole, apart from its ending.
 *
 * @param frames how many the whole file holds, warm-up included
 * @param logLines all that were ever logged
 * @param notes null in an older capture
 * @param libraries the user's changes to the list of libraries; null in an older capture
 */
record Head(
    String game,
    @Nullable Boolean paced,
    @Nullable Measurement measurement,
    Outline outline,
    List<String> columns,
    @Nullable Program started,
    Budgets budgets,
    @Nullable JavaSizes javaSizes,
    @Nullable CppBudget ownCpp,
    int frames,
    long pixels,
    long assetsForgotten,
    long callsSkipped,
    long logLines,
    List<String> shaderErrors,
    @Nullable List<String> notes,
    @Nullable String libraries) {
  RunPlan plan() {
    try {
      return new RunPlan(
          game, paced, measurement, OwnCode.parse(requireNonNullElse(libraries, "")));
    } catch (BadInputException e) {
      throw Refusal.damaged("its list of libraries cannot be read");
    }
  }

  /** An older capture of the engine says neither its origin nor that its pairs were submitted. */
  Outline upToDate() {
    if (outline.origin() != null || Origin.of(outline).isEmpty()) {
      return outline.saved();
    }
    Set<Capability> measured = new TreeSet<>(outline.saved().capabilities());
    measured.add(Capability.SUBMITS);
    return new Outline(
        measured,
        outline.title(),
        outline.about(),
        outline.threads(),
        outline.spans(),
        outline.keys(),
        Origin.ENGINE);
  }

  static Head of(Analysis analysis) {
    Run run = analysis.run();
    return new Head(
        run.plan().game(),
        run.plan().paced(),
        run.plan().measurement(),
        run.outline().saved(),
        FrameRows.COLUMNS,
        run.program(),
        analysis.budgets(),
        run.sizes(),
        analysis.ownCpp(),
        run.history().size(),
        run.pictures().pixels(),
        run.omitted().assets(),
        run.omitted().calls(),
        run.omitted().lines() + run.log().size(),
        run.shaderErrors(),
        run.notes(),
        run.plan().ownCode().text());
  }
}
