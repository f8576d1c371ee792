package dev.framelab.probes.reports;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.MarkFigures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/** Sets two runs' zones beside each other, with those that changed most first. */
final class ZoneDifferences {
  private ZoneDifferences() {}

  /**
   * Each row is a zone's mean time a frame. Unlike a percentile, the mean also changes when a zone
   * occurs more often. Zones are matched by name, and their threads are added up, since threads are
   * numbered differently from run to run.
   */
  static List<Difference> of(Analysis before, Analysis after) {
    Map<String, Double> old = meanTimes(before);
    Map<String, Double> now = meanTimes(after);
    TreeSet<String> names = new TreeSet<>(old.keySet());
    names.addAll(now.keySet());
    List<Difference> rows = new ArrayList<>();
    for (String name : names) {
      rows.add(
          new Difference(
              "zone:" + name, name, null, Difference.Unit.MS, old.get(name), now.get(name)));
    }
    rows.sort(Comparator.comparingDouble(ZoneDifferences::size).reversed());
    return rows;
  }

  /** A zone that only one run has changed by all of its time. */
  private static double size(Difference row) {
    return Math.abs(
        Objects.requireNonNullElse(row.after(), 0.0)
            - Objects.requireNonNullElse(row.before(), 0.0));
  }

  private static Map<String, Double> meanTimes(Analysis run) {
    Map<String, Double> ms = new HashMap<>();
    MarkFigures.of(run).zones().forEach(zone -> ms.merge(zone.name(), zone.meanMs(), Double::sum));
    return ms;
  }
}
