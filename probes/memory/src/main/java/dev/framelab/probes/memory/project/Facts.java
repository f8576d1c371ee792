package dev.framelab.probes.memory.project;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.sizes.TypeFacts;
import dev.framelab.probes.memory.clang.TypeLayout;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.whatif.Advice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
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
    Set<String> leftOut = new LinkedHashSet<>();
    for (Target target : project.frames().keySet()) {
      FrameBudget frame = project.frame(target).orElseThrow();
      frames.add(
          new CppFacts.Frame(
              target,
              frame.capacity().orElse(null),
              frame.entryBytes().orElse(null),
              frame.oneFrameBytes(),
              frame.bothFramesBytes(),
              frame.heapNotCounted(),
              frame.arithmetic()));
      leftOut.addAll(frame.leftOut());
      Build build = new Build(target, project.config());
      project.unlistedEntry(target).ifPresent(entry -> types.add(entry(entry, build)));
    }
    leftOut.add(BEYOND_SIZEOF);
    if (!project.missingHeaders().isEmpty()) {
      leftOut.add(
          "Headers that were not found and were read as empty: "
              + String.join(", ", project.missingHeaders())
              + ".");
    }
    return new CppFacts(List.copyOf(types), List.copyOf(frames), List.copyOf(leftOut));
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
