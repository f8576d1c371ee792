package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.GpuPast.Stall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Warns of GPU objects that pile up and of stalls during play, once for each line of the game. */
final class GpuFindings {
  private GpuFindings() {}

  static Stream<Finding> of(Analysis analysis) {
    if (!analysis.run().has(Capability.OBJECTS) || analysis.warmingUp()) {
      return Stream.of();
    }
    GpuPast gpu = analysis.run().gpu();
    return Stream.concat(pileUps(gpu, analysis.play()), stalls(gpu, analysis.play()));
  }

  /** Whether the run shows enough play, and all of its objects, for a pile-up to be seen. */
  static boolean canSeePileUp(GpuPast gpu, Play play) {
    return gpu.complete() && play.scenes().size() >= PileUp.FEWEST_FRAMES;
  }

  private static Stream<Finding> pileUps(GpuPast gpu, Play play) {
    List<FrameRecord> scenes = canSeePileUp(gpu, play) ? play.scenes() : List.of();
    Map<List<String>, List<PileUp>> bySite = new LinkedHashMap<>();
    for (GpuPast.Line line : gpu.lines()) {
      // With no line to go by, objects of two kinds need not have one cause.
      List<String> key = List.of(line.site(), line.site().isEmpty() ? line.kind() : "");
      PileUp.of(line, scenes)
          .ifPresent(pile -> bySite.computeIfAbsent(key, unused -> new ArrayList<>()).add(pile));
    }
    return bySite.values().stream()
        .map(GpuFindings::pileUp)
        .sorted(Comparator.comparingLong(finding -> -finding.count()));
  }

  private static Finding pileUp(List<PileUp> kinds) {
    String site = kinds.get(0).line().site();
    String where = site.isEmpty() ? " by the engine, or at an unknown line," : " at " + site;
    String message =
        "GPU objects that are made%s pile up. %s"
            .formatted(where, String.join(" ", kinds.stream().map(GpuFindings::grew).toList()));
    Finding.Place place = new Finding.Place(null, -1, kinds.get(0).last().number(), site);
    return Rule.OBJECTS_PILE_UP.found(
        message, place, kinds.stream().mapToLong(PileUp::growth).sum(), "");
  }

  private static String grew(PileUp pile) {
    GpuPast.Level after = pile.after();
    String bytes =
        " They hold %s%s."
            .formatted(
                after.unsized() > 0 ? "at least " : "", Figures.count(after.bytes(), "byte"));
    return "The %ss that are alive rose from %s in frame %s to %s in frame %s, %s s later.%s"
        .formatted(
            pile.line().kind().replaceFirst("ry$", "rie"), // The plural of query.
            Figures.count(pile.before().alive()),
            pile.first().number(),
            Figures.count(after.alive()),
            pile.last().number(),
            Figures.decimal(pile.seconds(), 1),
            after.sized() == 0 ? "" : bytes);
  }

  private static Stream<Finding> stalls(GpuPast gpu, Play play) {
    Map<List<Object>, List<Stall>> byLine = new LinkedHashMap<>();
    for (Stall stall : gpu.stalls()) {
      if (play.isInMiddle(stall.frame())) {
        byLine
            .computeIfAbsent(List.of(stall.why(), stall.site()), unused -> new ArrayList<>())
            .add(stall);
      }
    }
    // One shader is compiled and linked at several lines, which then stall in the same frames.
    Map<Object, List<Stall>> byCause = new LinkedHashMap<>();
    byLine.forEach(
        (line, some) -> {
          boolean compiling = some.get(0).why() == GpuPast.Why.COMPILING;
          Object key = compiling ? some.stream().map(Stall::frame).toList() : line;
          byCause.computeIfAbsent(key, unused -> new ArrayList<>()).addAll(some);
        });
    return byCause.values().stream()
        .sorted(Comparator.comparingLong(some -> -some.stream().mapToLong(Stall::nanos).sum()))
        .map(GpuFindings::stall);
  }

  private static Finding stall(List<Stall> stalls) {
    Map<Long, Long> nanosByFrame = new LinkedHashMap<>();
    stalls.forEach(stall -> nanosByFrame.merge(stall.frame(), stall.nanos(), Long::sum));
    Map.Entry<Long, Long> worst =
        Collections.max(nanosByFrame.entrySet(), Map.Entry.comparingByValue());
    boolean compiling = stalls.get(0).why() == GpuPast.Why.COMPILING;
    String message =
        "%s in the middle of play, in %s: %s. That took %s ms in %sframe %s."
            .formatted(
                compiling ? "A shader was compiled" : "The GPU was waited for",
                Figures.count(nanosByFrame.size(), "frame"),
                Figures.list(stalls.stream().map(Stall::call).distinct().toList()),
                Figures.decimal(worst.getValue() / 1e6, 1),
                nanosByFrame.size() > 1 ? "the worst, " : "",
                worst.getKey());
    Rule rule = compiling ? Rule.COMPILED_IN_PLAY : Rule.WAITED_IN_PLAY;
    Finding.Place place = new Finding.Place(null, -1, worst.getKey(), stalls.get(0).site());
    return rule.found(message, place, nanosByFrame.size(), "");
  }
}
