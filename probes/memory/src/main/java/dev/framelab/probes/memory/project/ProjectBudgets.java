package dev.framelab.probes.memory.project;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ByteMap.Span;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.Scopes;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.clang.TypeLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A user's own C++ as the budget for {@code --cpp}. An unverified size is left unknown. */
public final class ProjectBudgets {
  private ProjectBudgets() {}

  public static CppBudget of(ProjectLayout project) {
    List<String> notes = new ArrayList<>();
    notes.add(
        "C++ sizes are from %s, laid out by clang %s for MSVC %s builds: Direct3D on x64, OpenGL on x86."
            .formatted(project.name(), project.clangVersion(), project.config().label()));
    notes.addAll(project.reasons());
    Map<Target, Map<SizedType, Size>> sizes = new EnumMap<>(Target.class);
    for (Target target : Target.values()) {
      Map<SizedType, Size> known = new EnumMap<>(SizedType.class);
      asset(project, Role.MESH, target).ifPresent(size -> known.put(SizedType.MESH, size));
      asset(project, Role.EFFECT, target).ifPresent(size -> known.put(SizedType.EFFECT, size));
      project.frame(target).ifPresent(frame -> addFrame(frame, known));
      sizes.put(target, Collections.unmodifiableMap(known));
    }
    return new CppBudget(List.copyOf(notes), Collections.unmodifiableMap(sizes), Facts.of(project));
  }

  private static Optional<Size> asset(ProjectLayout project, Role role, Target target) {
    Optional<TypeResult> type = project.type(role, target);
    return type.flatMap(TypeResult::layout)
        .map(
            layout -> {
              String note = "Defined at " + type.orElseThrow().place().under(project.root()) + ".";
              return new Size(layout.bytes(), List.of(layout.map()), "", note);
            });
  }

  private static void addFrame(FrameBudget frame, Map<SizedType, Size> known) {
    List<ByteMap> elements = frame.elements().stream().map(TypeLayout::map).toList();
    String sum =
        elements.size() < 2
            ? ""
            : elements.stream()
                .map(e -> e.bytes() + " " + Scopes.strip(e.name()))
                .collect(Collectors.joining(" + "));
    frame
        .entryBytes()
        .ifPresent(bytes -> known.put(SizedType.ENTRY, new Size(bytes, elements, sum, "")));

    List<ByteMap> maps = new ArrayList<>(List.of(frame.structure().map()));
    if (frame.heapBytes().isPresent()) {
      long bytes = frame.heapBytes().get();
      List<Span> entries = List.of(Span.member("entries", "", 0, bytes));
      maps.add(new ByteMap("The vector's heap", bytes, entries));
    }
    String note = "";
    if (frame.keepsEntriesOnHeap()) {
      note =
          frame.heapNotCounted()
              ? "The entries are in a vector: heap not counted. Counting it needs --capacity and a"
                  + " verified entry."
              : "This assumes that the vector was reserved for exactly the capacity; a grown one"
                  + " holds more.";
    }
    known.put(SizedType.FRAME, new Size(frame.oneFrameBytes(), maps, frame.arithmetic(), note));
    List<ByteMap> twice = Stream.concat(maps.stream(), maps.stream()).toList();
    known.put(
        SizedType.FRAMES,
        new Size(frame.bothFramesBytes(), twice, "2 × " + frame.oneFrameBytes(), note));
  }
}
