package dev.framelab.probes.reports;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.MarkFigures;
import java.util.ArrayList;
import java.util.List;

/** The game's zones and counters, for the templates named "zones" and for JSON. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
record ZonesSection(MarkFigures figures) {
  private static final int MAX_ZONES = 100;

  /** One section, or none if the game has no zones or counters. */
  static List<ZonesSection> of(Analysis analysis) {
    MarkFigures figures = MarkFigures.of(analysis);
    return figures.isEmpty() ? List.of() : List.of(new ZonesSection(figures));
  }

  /** Adds the keys "zones", "zonesDropped" and "counters", which every report has. */
  static void json(ObjectNode root, Analysis analysis) {
    MarkFigures figures = MarkFigures.of(analysis);
    ArrayNode zones = root.putArray("zones");
    for (MarkFigures.ZoneRow zone : figures.zones()) {
      zones
          .addObject()
          .put("name", zone.name())
          .put("thread", zone.thread())
          .put("calls", zone.calls())
          .put("frames", zone.frames())
          .putObject("ms")
          .put("p50", zone.ms().p50())
          .put("p99", zone.ms().p99())
          .put("max", zone.ms().max());
    }
    root.putObject("zonesDropped")
        .put("summed", figures.summed())
        .put("untimed", figures.untimed());
    ArrayNode counters = root.putArray("counters");
    for (MarkFigures.CounterRow counter : figures.counters()) {
      ObjectNode node = counters.addObject().put("name", counter.name());
      put(node, "min", counter.min());
      put(node, "max", counter.max());
    }
  }

  /** A whole value is written with no point. */
  static ObjectNode put(ObjectNode node, String key, double value) {
    boolean whole = value == Math.rint(value) && Math.abs(value) < 1e15;
    return whole ? node.put(key, (long) value) : node.put(key, value);
  }

  List<Table> zones() {
    List<List<String>> rows = new ArrayList<>();
    for (MarkFigures.ZoneRow zone : figures.zones().stream().limit(MAX_ZONES).toList()) {
      rows.add(
          List.of(
              zone.name(),
              zone.thread(),
              Figures.count(zone.calls()),
              Figures.count(zone.frames()),
              Figures.decimal(zone.ms().p50(), 3),
              Figures.decimal(zone.ms().p99(), 3),
              Figures.decimal(zone.ms().max(), 3)));
    }
    List<String> headings =
        List.of("Zone", "Thread", ">Calls", ">Frames", ">p50 ms", ">p99 ms", ">max ms");
    return rows.isEmpty() ? List.of() : List.of(Table.of(headings, rows));
  }

  List<Table> counters() {
    List<List<String>> rows = new ArrayList<>();
    for (MarkFigures.CounterRow counter : figures.counters()) {
      rows.add(
          List.of(
              counter.name(),
              MarkFigures.text(counter.min()),
              MarkFigures.text(counter.max()),
              MarkFigures.text(counter.last())));
    }
    List<String> headings = List.of("Counter", ">min", ">max", ">Last");
    return rows.isEmpty() ? List.of() : List.of(Table.of(headings, rows));
  }

  String note() {
    List<String> notes = new ArrayList<>();
    if (!figures.zones().isEmpty()) {
      notes.add(MarkFigures.METHOD);
    }
    if (figures.zones().size() > MAX_ZONES) {
      String more = Figures.count(figures.zones().size() - MAX_ZONES, "more zone");
      notes.add("The JSON report lists " + more + ".");
    }
    notes.addAll(figures.notes());
    return String.join(" ", notes);
  }
}
