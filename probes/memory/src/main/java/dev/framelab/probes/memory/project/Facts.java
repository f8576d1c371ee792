package dev.framelab.probes.memory.project;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Setting;
import dev.framelab.probes.common.sizes.SettingGroup;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.sizes.TypeFacts;
import dev.framelab.probes.memory.clang.TypeLayout;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.whatif.Advice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns what clang measured into the plain data that every view shows. */
public final class Facts {
  static final String ENTRY = "Entry";
  static final String BEYOND_SIZEOF =
      "GPU memory, and the heap blocks that members own: sizeof counts only the object itself.";

  private Facts() {}

  public static CppFacts of(ProjectLayout project) {
    List<TypeFacts> types = new ArrayList<>();
    project.types().forEach(type -> types.add(of(type, project.root())));
    List<CppFacts.Frame> frames = new ArrayList<>();
    Map<String, List<TypeFacts>> entries = new LinkedHashMap<>();
    Set<String> leftOut = new LinkedHashSet<>();
    for (Target target : project.frames().keySet()) {
      FrameBudget frame = project.frame(target).orElseThrow();
      Build build = new Build(target, project.config());
      frames.add(
          CppFacts.Frame.of(
              target,
              frame.entryLists(),
              frame.oneFrameBytes(),
              frame.arithmetic(),
              FrameScaler.scaling(frame, build)));
      leftOut.addAll(frame.leftOut());
      for (TypeLayout entry : project.unlistedEntries(target)) {
        entries.computeIfAbsent(entry.name(), name -> new ArrayList<>()).add(entry(entry, build));
      }
    }
    entries.values().forEach(types::addAll);
    leftOut.add(BEYOND_SIZEOF);
    if (!project.missingHeaders().isEmpty()) {
      leftOut.add(
          "Headers that were not found and were read as empty: "
              + String.join(", ", project.missingHeaders())
              + ".");
    }
    return new CppFacts(
        List.copyOf(types),
        List.copyOf(frames),
        List.copyOf(leftOut),
        settings(project),
        project.config().label(),
        project.name());
  }

  /** Groups the types by their settings. An entry is measured together with its frame. */
  private static List<SettingGroup> settings(ProjectLayout project) {
    List<SettingGroup> groups = new ArrayList<>();
    for (Target target : Target.values()) {
      Map<List<Setting>, List<String>> names = new LinkedHashMap<>();
      for (TypeResult type : project.types()) {
        if (type.target() == target && !type.settings().isEmpty()) {
          List<String> alike = names.computeIfAbsent(type.settings(), key -> new ArrayList<>());
          alike.add(type.name());
          if (type.role().equals(Optional.of(Role.FRAME))) {
            project.unlistedEntries(target).forEach(entry -> alike.add(entry.name()));
          }
        }
      }
      names.forEach(
          (settings, alike) -> groups.add(new SettingGroup(target, List.copyOf(alike), settings)));
    }
    return List.copyOf(groups);
  }

  static TypeFacts.Members members(
      ByteMap map, List<ByteMap.Span> rows, long alignment, Advice advice) {
    return new TypeFacts.Members(
        map,
        rows,
        alignment,
        map.deepPaddingBytes() - map.paddingBytes(),
        rows.stream().anyMatch(row -> Role.isReferenceCount(row.name())),
        advice.reordering().map(orders -> orders(orders, map.bytes())).orElse(null),
        advice instanceof Advice.Beyond beyond ? beyond.reason() : "");
  }

  private static TypeFacts of(TypeResult type, Path root) {
    return new TypeFacts(
        type.name(),
        type.role().map(Role::label).orElse(""),
        type.target(),
        type.place().under(root),
        type.bytes().orElse(null),
        type.reason(root).orElse(""),
        type.layout().map(layout -> members(layout, type.advice().orElseThrow())).orElse(null));
  }

  private static TypeFacts entry(TypeLayout entry, Build build) {
    TypeFacts.Members members = members(entry, Advice.of(entry, build));
    return new TypeFacts(entry.name(), ENTRY, build.target(), "", entry.bytes(), "", members);
  }

  private static TypeFacts.Members members(TypeLayout layout, Advice advice) {
    return members(layout.map(), layout.rows(), layout.alignment(), advice);
  }

  private static TypeFacts.Orders orders(Advice.Reordering orders, long bytes) {
    return new TypeFacts.Orders(
        orders.smallest().bytes(),
        orders.smallest().declaration(),
        orders.largest().map(Advice.Order::bytes).orElse(null),
        orders.largest().map(Advice.Order::names).orElse(List.of()),
        orders.savings(),
        Role.countsSaving(orders).map(saving -> bytes - saving).orElse(null));
  }
}
