package dev.framelab.probes.reports;

import dev.framelab.probes.reports.Difference.Unit;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.GpuObjects;
import dev.framelab.probes.run.analysis.GpuObjects.Group;
import dev.framelab.probes.run.model.GpuPast.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sets the GPU objects of two runs beside each other: in all, by kind, and by their line. */
final class ObjectDifferences {
  /** What a run that has seen every object has of a kind, or from a line, that made none. */
  private static final Group NONE = new Group(null, null, Level.NONE, null);

  private ObjectDifferences() {}

  static List<Difference> of(Analysis before, Analysis after) {
    Map<String, Group> old = groups(before);
    Map<String, Group> now = groups(after);
    Set<String> names = new LinkedHashSet<>(old.keySet());
    names.addAll(now.keySet());
    Function<Group, Optional<Long>> alive = one -> Optional.ofNullable(one.now()).map(Level::alive);
    List<Difference> rows = new ArrayList<>();
    for (String name : names) {
      rows.add(row("alive", "Alive", Unit.COUNT, name, old, now, alive));
      rows.add(row("bytes", "Bytes", Unit.BYTES, name, old, now, Group::bytes));
    }
    return rows;
  }

  private static Difference row(
      String id,
      String label,
      Unit unit,
      String name,
      Map<String, Group> old,
      Map<String, Group> now,
      Function<Group, Optional<Long>> figure) {
    Double was = value(old, name, figure);
    return new Difference(
        id + ":" + name, label + ": " + name, null, unit, was, value(now, name, figure));
  }

  private static @Nullable Double value(
      Map<String, Group> groups, String name, Function<Group, Optional<Long>> figure) {
    return groups.isEmpty()
        ? null
        : figure.apply(groups.getOrDefault(name, NONE)).map(Long::doubleValue).orElse(null);
  }

  /** By names such as "texture from Game.java:52". It is empty if the objects are not known. */
  private static Map<String, Group> groups(Analysis run) {
    Map<String, Group> groups = new LinkedHashMap<>();
    GpuObjects objects = run.gpuObjects().filter(all -> all.total().now() != null).orElse(null);
    if (objects != null) {
      groups.put("all objects", objects.total());
      objects.byKind().forEach(group -> groups.put(group.kind() + " from any line", group));
      objects.byLine().forEach(group -> groups.put(group.kind() + " from " + group.line(), group));
    }
    return groups;
  }
}
