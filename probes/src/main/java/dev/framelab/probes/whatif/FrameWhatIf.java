package dev.framelab.probes.whatif;

import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.layout.Config;
import dev.framelab.probes.layout.CourseBudgets;
import dev.framelab.probes.layout.CppType.ArrayOf;
import dev.framelab.probes.layout.CppType.Struct;
import dev.framelab.probes.layout.Member;
import dev.framelab.probes.layout.MsvcLayout;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.layout.Target;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A frame structure being edited, with its capacity and the budget for both frames.
 *
 * @param entryMembers the names of the arrays that have one element for each entry
 * @param heap what a frame that keeps its entries in vectors has on the heap, if that is counted
 */
public record FrameWhatIf(WhatIf frame, Set<String> entryMembers, Optional<WhatIf> heap) {
  public FrameWhatIf {
    entryMembers = Set.copyOf(entryMembers);
  }

  /** A sample's frame, or empty if its members are not known. Needs no clang. */
  public static Optional<FrameWhatIf> ofGame(String game, boolean hasTransforms) {
    Optional<WhatIf> heap =
        CourseBudgets.frameHeap(game)
            .map(
                pairs ->
                    new WhatIf(
                        Struct.of("The vector's heap", Member.of(pairs, "pairs")), Config.DEBUG));
    return Optional.ofNullable(CourseBudgets.memberLists(game, hasTransforms).get(SizedType.FRAME))
        .map(struct -> new FrameWhatIf(new WhatIf(struct, Config.DEBUG), Set.of("pairs"), heap));
  }

  /** This with its members edited. */
  public FrameWhatIf withFrame(WhatIf edited) {
    return new FrameWhatIf(edited, entryMembers, heap);
  }

  /** Empty if the frame has no array of entries and no counted heap. */
  public OptionalLong capacity() {
    return entries().mapToLong(ArrayOf::count).findFirst();
  }

  public FrameWhatIf withCapacity(long capacity) {
    TypeNames.checkCount(capacity);
    if (capacity().isEmpty()) {
      throw new BadInputException("This frame has no array of entries whose length could change.");
    }
    return withEntries(array -> new ArrayOf(array.element(), capacity));
  }

  /** This with an edited entry structure in each array of the structure of that name. */
  public FrameWhatIf withEntry(WhatIf entry) {
    Struct struct = entry.struct();
    return withEntries(
        a -> a.element().name().equals(struct.name()) ? new ArrayOf(struct, a.count()) : a);
  }

  /** One frame structure and its heap. */
  public long oneFrameBytes(Target target) {
    return frame.bytes(target) + heapBytes(target);
  }

  public long bothFramesBytes(Target target) {
    return 2 * oneFrameBytes(target);
  }

  private long heapBytes(Target target) {
    // Each vector has a block of its own, so there is no padding between them.
    return heap.stream()
        .flatMap(blocks -> blocks.struct().membersIn(frame.build(target)).stream())
        .filter(this::isInFrame)
        .mapToLong(block -> MsvcLayout.bytes(block.type(), frame.build(target)))
        .sum();
  }

  private boolean isInFrame(Member block) {
    return frame.members().stream().anyMatch(member -> member.name().equals(block.name()));
  }

  private Stream<ArrayOf> entries() {
    return Stream.concat(frame.members().stream(), heap.stream().flatMap(h -> h.members().stream()))
        .filter(member -> entryMembers.contains(member.name()))
        .map(Member::type)
        .filter(ArrayOf.class::isInstance)
        .map(ArrayOf.class::cast);
  }

  private FrameWhatIf withEntries(UnaryOperator<ArrayOf> change) {
    return new FrameWhatIf(changed(frame, change), entryMembers, heap.map(h -> changed(h, change)));
  }

  private WhatIf changed(WhatIf holder, UnaryOperator<ArrayOf> change) {
    return holder.with(
        holder.members().stream()
            .map(
                m ->
                    entryMembers.contains(m.name()) && m.type() instanceof ArrayOf array
                        ? new Member(m.name(), change.apply(array), m.targets(), m.debugOnly())
                        : m)
            .toList());
  }
}
