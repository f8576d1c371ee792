package dev.framelab.probes.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.memory.JavaSizes;
import dev.framelab.probes.wire.Hold;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A capture's first chunk: what is known of the run as a whole, apart from its ending.
 *
 * @param frames how many the whole file holds, warm-up included
 */
record Head(
    RunPlan plan,
    Notice.@Nullable Started started,
    Budgets budgets,
    @Nullable JavaSizes sizes,
    @Nullable CppBudget ownCpp,
    int frames,
    long pixels,
    long assetsForgotten,
    long callsSkipped,
    long logLines,
    List<String> shaderErrors) {

  static Head of(Analysis analysis) {
    Snapshot run = analysis.run();
    return new Head(
        run.plan(),
        run.started(),
        analysis.budgets(),
        run.sizes(),
        analysis.ownCpp(),
        run.history().size(),
        run.pixels(),
        run.assetsForgotten(),
        run.callsSkipped(),
        run.log().total(),
        run.shaderErrors());
  }

  ObjectNode json() {
    ObjectNode node =
        Fields.object()
            .put("game", plan.game())
            .put("paced", plan.paced())
            .put("frames", frames)
            .put("pixels", pixels)
            .put("assetsForgotten", assetsForgotten)
            .put("callsSkipped", callsSkipped)
            .put("logLines", logLines);
    FrameColumns.describe(node);
    node.putObject("budgets")
        .put("frameMs", budgets.frameMs())
        .put("pairs", budgets.pairs())
        .put("frameBytes", budgets.frameBytes());
    node.set("measurement", plan.measurement() == null ? null : write(plan.measurement()));
    node.set("started", started == null ? null : NoticeJson.write(started));
    node.set("javaSizes", sizes == null ? null : SizeJson.write(sizes));
    node.set("ownCpp", ownCpp == null ? null : SizeJson.write(ownCpp));
    return node.set("shaderErrors", Fields.array(shaderErrors));
  }

  static Head read(Fields node) {
    return new Head(
        new RunPlan(
            node.get("game").text(),
            node.get("paced").flag(),
            node.find("measurement").map(Head::measurement).orElse(null)),
        node.find("started").map(NoticeJson::started).orElse(null),
        budgets(node.get("budgets")),
        node.find("javaSizes").map(SizeJson::javaSizes).orElse(null),
        node.find("ownCpp").map(SizeJson::cppBudget).orElse(null),
        node.get("frames").natural(),
        node.get("pixels").number(0, Integer.MAX_VALUE),
        node.get("assetsForgotten").amount(),
        node.get("callsSkipped").amount(),
        node.get("logLines").amount(),
        node.get("shaderErrors").list(Fields::text));
  }

  private static Budgets budgets(Fields node) {
    return new Budgets(
        node.find("frameMs").map(Fields::milliseconds).orElse(null),
        node.find("pairs").map(limit -> limit.number(0, Long.MAX_VALUE)).orElse(null),
        node.find("frameBytes").map(limit -> limit.number(0, Long.MAX_VALUE)).orElse(null));
  }

  private static ObjectNode write(Launch.Measurement measurement) {
    return Fields.object()
        .put("warmup", measurement.warmup())
        .put("frames", measurement.frames())
        .put("fixedTime", measurement.fixedTime())
        .set(
            "holds",
            Fields.array(
                measurement.holds(),
                hold ->
                    Fields.object()
                        .put("key", Names.of(hold.key()))
                        .put("from", hold.from())
                        .put("to", hold.to())));
  }

  private static Launch.Measurement measurement(Fields node) {
    return new Launch.Measurement(
        node.get("warmup").natural(),
        node.get("frames").natural(),
        node.get("fixedTime").flag(),
        node.get("holds")
            .list(
                hold ->
                    new Hold(
                        Names.key(hold.get("key")),
                        hold.get("from").frame(),
                        hold.get("to").number(0, Long.MAX_VALUE))));
  }
}
