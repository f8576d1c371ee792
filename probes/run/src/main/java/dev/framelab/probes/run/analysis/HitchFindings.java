package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.analysis.SlowFrame.Cause;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** One warning for each place at which the program made frames stand out as slow. */
final class HitchFindings {
  /** With no line of the user's to point to, and for loads, only a pattern is worth a warning. */
  private static final int FEWEST_WITHOUT_BLAME = 3;

  /** A program's first frames are slow while its driver gets ready, which is no stutter. */
  private static final int START_UP_FRAMES = 2;

  private HitchFindings() {}

  static Stream<Finding> of(Analysis analysis) {
    return groups(analysis).map(group -> finding(analysis, group));
  }

  /** How many frames that this thread held up are in one of these warnings. */
  static long framesOf(Analysis analysis, int thread) {
    return groups(analysis).flatMap(List::stream).filter(hitch -> hitch.thread() == thread).count();
  }

  /** Those that cost the most time come first. */
  private static Stream<List<SlowFrame>> groups(Analysis analysis) {
    if (analysis.warmingUp()) {
      return Stream.of();
    }
    // A hot loop has several lines, so hitches are grouped by method.
    Map<List<Object>, List<SlowFrame>> groups = new LinkedHashMap<>();
    for (SlowFrame hitch : analysis.slowFrames().hitches()) {
      SlowFrame.Stretch stretch = hitch.stretch();
      if (stretch != null) {
        if (hitch.frame() >= START_UP_FRAMES) {
          groups
              .computeIfAbsent(List.of(hitch.thread(), stretch), unused -> new ArrayList<>())
              .add(hitch);
        }
      } else if (hitch.cause() != Cause.MACHINE && hitch.cause() != Cause.UNKNOWN) {
        Object where = hitch.line() == null ? hitch.thread() : hitch.line().withoutLine();
        groups
            .computeIfAbsent(List.of(hitch.cause(), where), unused -> new ArrayList<>())
            .add(hitch);
      }
    }
    return groups.values().stream()
        .filter(
            group ->
                group.size() >= FEWEST_WITHOUT_BLAME
                    || group.get(0).stretch() != null
                    || (group.get(0).line() != null && group.get(0).cause() != Cause.LOAD))
        .sorted(
            Comparator.comparingDouble(
                group -> -group.stream().mapToDouble(SlowFrame::ownMs).sum()));
  }

  private static Finding finding(Analysis analysis, List<SlowFrame> group) {
    SlowFrame worst = Collections.max(group, Comparator.comparingDouble(SlowFrame::ownMs));
    Map<String, Integer> sites = new LinkedHashMap<>();
    group.stream()
        .map(SlowFrame::site)
        .filter(Objects::nonNull)
        .forEach(site -> sites.merge(site, 1, Integer::sum));
    String site =
        sites.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse("");
    SlowFrame.Stretch stretch = worst.stretch();
    String inSite = site.isEmpty() ? "" : " in " + site;
    int samples = group.stream().mapToInt(SlowFrame::samples).sum();
    String message =
        "The %s thread was %s%s: %s. The worst, frame %s, took %s ms%s.%s"
            .formatted(
                analysis.outline().threads().get(worst.thread()).name(),
                worst.how(),
                stretch == null ? inSite : stretch.words(),
                howOften(analysis, group),
                worst.frame(),
                Figures.decimal(worst.ms(), 1),
                worst.lostText(),
                samples == 0 ? "" : " " + Figures.count(samples, "sample") + " point there.");
    Finding.Place place = new Finding.Place(null, -1, worst.frame(), site);
    Finding found = Rule.HITCH.found(message, place, group.size(), "");
    return stretch == null
        ? found.withRemedy(remedy(worst))
        : found.reworded(
            found.explanation() + " " + SlowFrame.BY_THE_CLOCK, remedy(analysis, stretch));
  }

  private static String howOften(Analysis analysis, List<SlowFrame> group) {
    String count =
        Figures.count(group.size(), "slow frame")
            + " of "
            + Figures.count(analysis.timedFrames().size());
    if (group.size() < 2) {
      return count;
    }
    boolean busy = group.stream().anyMatch(SlowFrame::lostMuch);
    long first = analysis.run().frame(group.get(0).frame()).orElseThrow().spans().origin();
    long last =
        analysis.run().frame(group.get(group.size() - 1).frame()).orElseThrow().spans().origin();
    return "%s, one every %s s and %s ms long on average%s"
        .formatted(
            count,
            Figures.decimal((last - first) / 1e9 / (group.size() - 1), 1),
            Figures.decimal(
                group.stream()
                    .mapToDouble(hitch -> hitch.ms() - (busy ? hitch.lostMs() : 0))
                    .average()
                    .orElseThrow(),
                1),
            busy ? " without the time that other programs took" : "");
  }

  private static String remedy(Analysis analysis, SlowFrame.Stretch stretch) {
    String zones = analysis.outline().isNative() ? "FRAMELAB_ZONE" : "zones";
    return "Run it again, since a busy machine seldom strikes twice in one place. If it comes back, "
        + (stretch.zone() == null
            ? "mark the likely code with " + zones + " to get its line."
            : "spread that zone's work over several frames, do it ahead of time, or move it to another thread.");
  }

  private static String remedy(SlowFrame hitch) {
    return switch (hitch.cause()) {
      case BLOCKED ->
          hitch.how().equals(Diagnosis.CROWDED_OUT)
              ? "Start fewer threads than there are processors, and leave some free for the game's frames."
              : "Do not wait in a frame: do the slow thing on another thread, and pick up its result when it is ready.";
      case GC ->
          "Do not call System.gc during play, and make less garbage. --allocation-sites shows which lines make it.";
      case LOAD -> "Load assets at the start or between levels, or spread the loads over frames.";
      case GPU ->
          hitch.how().equals(Diagnosis.UPLOADING)
              ? "Upload at the start or between levels, or a part in each frame."
              : "Look at what those frames ask of the GPU that others do not. Drawing with a shader for the first time can make the driver compile it.";
      default ->
          "Spread that work over several frames, do it once ahead of time, or move it to another thread.";
    };
  }
}
