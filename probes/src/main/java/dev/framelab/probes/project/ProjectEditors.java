package dev.framelab.probes.project;

import dev.framelab.probes.clang.TypeLayout;
import dev.framelab.probes.clang.TypeLayout.Field;
import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.layout.CppType.ArrayOf;
import dev.framelab.probes.layout.CppType.Measured;
import dev.framelab.probes.layout.CppType.Shape;
import dev.framelab.probes.layout.CppType.Struct;
import dev.framelab.probes.layout.Member;
import dev.framelab.probes.layout.Target;
import dev.framelab.probes.whatif.Advice;
import dev.framelab.probes.whatif.FrameWhatIf;
import dev.framelab.probes.whatif.MeasuredMembers;
import dev.framelab.probes.whatif.WhatIf;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Opens a user's measured types in the editor, or throws {@link BadInputException} saying why not.
 */
public final class ProjectEditors {
  private ProjectEditors() {}

  public static WhatIf type(ProjectLayout project, String qualifiedName) {
    Struct x64 = members(project, qualifiedName, Target.X64);
    Struct x86 = members(project, qualifiedName, Target.X86);
    return new WhatIf(MeasuredMembers.merged(x64, x86), project.config());
  }

  /**
   * The frame with its capacity. A vector's heap is included if it was measured with a capacity.
   */
  public static FrameWhatIf frame(ProjectLayout project) {
    TypeResult frame =
        project
            .type(Role.FRAME, Target.X64)
            .orElseThrow(() -> new BadInputException("No frame type was found."));
    WhatIf members = type(project, frame.name());
    Set<String> entries =
        project.frames().values().stream()
            .flatMap(budget -> budget.entryFields().stream())
            .map(Field::name)
            .collect(Collectors.toSet());
    Optional<WhatIf> heap =
        heap(project, Target.X64)
            .flatMap(x64 -> heap(project, Target.X86).map(x86 -> MeasuredMembers.merged(x64, x86)))
            .map(blocks -> new WhatIf(blocks, project.config()));
    return new FrameWhatIf(members, entries, heap);
  }

  private static Optional<Struct> heap(ProjectLayout project, Target target) {
    return project
        .frame(target)
        .filter(frame -> frame.heapBytes().isPresent())
        .map(
            frame -> {
              List<Member> blocks = new ArrayList<>();
              for (int i = 0; i < frame.elements().size(); i++) {
                TypeLayout element = frame.elements().get(i);
                Shape shape =
                    new Shape(element.bytes(), element.alignment(), element.map().spans());
                ArrayOf block =
                    new ArrayOf(
                        new Measured(element.name(), Map.of(target, shape)),
                        frame.capacity().orElseThrow());
                blocks.add(Member.of(block, frame.entryFields().get(i).name()).onlyOn(target));
              }
              return new Struct("The vector's heap", blocks);
            });
  }

  private static Struct members(ProjectLayout project, String name, Target target) {
    String refusal = name + " cannot be edited, because on " + target.id() + " ";
    TypeResult type =
        project
            .type(name, target)
            .orElseThrow(() -> new BadInputException(refusal + "it does not exist."));
    TypeLayout layout =
        type.layout()
            .orElseThrow(
                () ->
                    new BadInputException(
                        refusal
                            + "it is unverified: "
                            + type.reason(project.root()).orElseThrow()
                            + "."));
    if (type.advice().orElseThrow() instanceof Advice.Beyond beyond) {
      throw new BadInputException(
          refusal + beyond.reason() + ". Change the code and measure or paste it again.");
    }
    return MeasuredMembers.struct(layout, target);
  }
}
