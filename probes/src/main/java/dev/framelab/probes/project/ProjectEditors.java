package dev.framelab.probes.project;

import dev.framelab.probes.clang.DefinedType;
import dev.framelab.probes.clang.TypeLayout;
import dev.framelab.probes.clang.TypeLayout.Field;
import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.layout.Build;
import dev.framelab.probes.layout.CppType;
import dev.framelab.probes.layout.CppType.ArrayOf;
import dev.framelab.probes.layout.CppType.Measured;
import dev.framelab.probes.layout.CppType.Shape;
import dev.framelab.probes.layout.CppType.Struct;
import dev.framelab.probes.layout.Member;
import dev.framelab.probes.layout.MsvcLayout;
import dev.framelab.probes.layout.Target;
import dev.framelab.probes.whatif.Draft;
import dev.framelab.probes.whatif.FrameWhatIf;
import dev.framelab.probes.whatif.MeasuredMembers;
import dev.framelab.probes.whatif.WhatIf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Opens a user's measured types in the editor. */
public final class ProjectEditors {
  private final ProjectLayout project;
  private final Map<String, WhatIf> editable = new LinkedHashMap<>();

  private ProjectEditors(ProjectLayout project) {
    this.project = project;
  }

  /** Every type that can be edited, and for each other one the reason. */
  public static Draft draft(ProjectLayout project) {
    return new ProjectEditors(project).draft();
  }

  private Draft draft() {
    Stream<String> entries =
        Stream.of(Target.values())
            .flatMap(target -> project.unlistedEntry(target).stream())
            .map(TypeLayout::name);
    Map<String, String> refusals = new HashMap<>();
    for (String name :
        Stream.concat(project.types().stream().map(TypeResult::name), entries)
            .distinct()
            .toList()) {
      try {
        Struct both = MeasuredMembers.merged(members(name, Target.X64), members(name, Target.X86));
        editable.put(name, new WhatIf(both, project.config()));
      } catch (BadInputException e) {
        refusals.put(name, String.valueOf(e.getMessage()));
      }
    }
    return new Draft(
        editable.values().stream().map(type -> linked(type, Set.of())).toList(), frame(), refusals);
  }

  private Optional<FrameWhatIf> frame() {
    List<String> names =
        project.frames().keySet().stream()
            .flatMap(target -> project.type(Role.FRAME, target).stream())
            .map(TypeResult::name)
            .toList();
    WhatIf members =
        names.size() == 2 && names.get(0).equals(names.get(1)) ? editable.get(names.get(0)) : null;
    if (members == null) {
      return Optional.empty();
    }
    Set<String> entries =
        project.frames().values().stream()
            .flatMap(budget -> budget.entryFields().stream())
            .map(Field::name)
            .collect(Collectors.toSet());
    FrameWhatIf frame = new FrameWhatIf(linked(members, Set.of()), entries, Optional.empty());
    List<Member> elements = new ArrayList<>();
    Optional<FrameBudget> onHeap = Optional.empty();
    for (Target target : Target.values()) {
      FrameBudget budget = project.frame(target).orElseThrow();
      if (budget.keepsEntriesOnHeap()) {
        onHeap = Optional.of(budget);
        for (int i = 0; i < budget.elements().size(); i++) {
          CppType element = linked(measured(budget.elements().get(i), target), Set.of());
          elements.add(Member.of(element, budget.entryFields().get(i).name()).onlyOn(target));
        }
      }
    }
    return Optional.of(
        onHeap
            .map(
                budget ->
                    frame.onHeap(
                        elements, budget.capacity().stream().mapToLong(n -> n).findFirst()))
            .orElse(frame));
  }

  private Struct members(String name, Target target) {
    String refusal = name + " cannot be edited, because on " + target.id() + " ";
    Optional<TypeResult> type = project.type(name, target);
    Optional<String> doubt = type.flatMap(known -> known.reason(project.root()));
    if (doubt.isPresent()) {
      throw new BadInputException(refusal + "it is unverified: " + doubt.get() + ".");
    }
    Optional<FrameBudget> frame = project.frame(target);
    TypeLayout layout =
        type.flatMap(TypeResult::layout)
            .or(() -> project.unlistedEntry(target).filter(e -> e.name().equals(name)))
            .orElseThrow(() -> new BadInputException(refusal + "it does not exist."));
    Optional<String> obstacle =
        MeasuredMembers.obstacle(layout, new Build(target, project.config()));
    if (obstacle.isPresent()) {
      throw new BadInputException(
          refusal + obstacle.get() + ". Change the code and measure or paste it again.");
    }
    Struct struct = MeasuredMembers.struct(layout, target);
    return frame
        .filter(budget -> budget.structure().equals(layout) && !budget.keepsEntriesOnHeap())
        .map(budget -> withPlainArrays(struct, budget, target))
        .orElse(struct);
  }

  /** A {@code std::array} or an alias hides the length and the element, which are to be edited. */
  private static Struct withPlainArrays(Struct frame, FrameBudget budget, Target target) {
    List<Member> members = new ArrayList<>(frame.members());
    for (int i = 0; i < budget.elements().size(); i++) {
      Field field = budget.entryFields().get(i);
      TypeLayout element = budget.elements().get(i);
      if (field.count() * element.bytes() == field.span().bytes()
          && element.alignment() == field.alignment()) {
        Member array =
            Member.of(new ArrayOf(measured(element, target), field.count()), field.name());
        members.replaceAll(m -> m.name().equals(field.name()) ? array.onlyOn(target) : m);
      }
    }
    return new Struct(frame.name(), members);
  }

  private static Measured measured(TypeLayout layout, Target target) {
    Shape shape = new Shape(layout.bytes(), layout.alignment(), layout.map().spans());
    return new Measured(layout.name(), Map.of(target, shape));
  }

  /**
   * Puts the editable structures in place of their measured shapes, so that edits reach holders.
   */
  private WhatIf linked(WhatIf type, Set<String> holders) {
    Set<String> within =
        Stream.concat(holders.stream(), Stream.of(type.struct().name()))
            .collect(Collectors.toSet());
    return type.withTypes(member -> linked(member.type(), within));
  }

  private CppType linked(CppType type, Set<String> holders) {
    if (type instanceof ArrayOf array) {
      return new ArrayOf(linked(array.element(), holders), array.count());
    }
    // Newer versions of clang give an array's element as it was written, without its namespace.
    List<String> names =
        editable.containsKey(type.name())
            ? List.of(type.name())
            : editable.keySet().stream()
                .filter(name -> DefinedType.endsWith(name, type.name()))
                .toList();
    WhatIf twin =
        names.size() == 1 && !holders.contains(names.get(0)) ? editable.get(names.get(0)) : null;
    if (twin == null || !(type instanceof Measured measured)) {
      return type;
    }
    // Two files may each have a type of one name.
    for (Target target : measured.shapes().keySet()) {
      Build build = new Build(target, project.config());
      if (twin.bytes(target) != MsvcLayout.bytes(measured, build)
          || MsvcLayout.alignment(twin.struct(), build) != MsvcLayout.alignment(measured, build)) {
        return type;
      }
    }
    return linked(twin, holders).struct();
  }
}
