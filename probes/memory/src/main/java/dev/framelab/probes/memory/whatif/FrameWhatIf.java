package dev.framelab.probes.memory.whatif;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.layout.CourseBudgets;
import dev.framelab.probes.memory.layout.CppType;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.Struct;
import dev.framelab.probes.memory.layout.GameShape;
import dev.framelab.probes.memory.layout.Member;
import dev.framelab.probes.memory.layout.MsvcLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A frame structure being edited, with its capacity and the budget for both frames.
 *
 * @param entryMembers the names of the arrays or vectors that have one element for each entry
 * @param heap empty unless the entries are in vectors
 */
public record FrameWhatIf(WhatIf frame, Set<String> entryMembers, Optional<Heap> heap) {
  public FrameWhatIf {
    entryMembers = Set.copyOf(entryMembers);
  }

  /**
   * What a frame's vectors hold.
   *
   * @param elements a member for each vector, with the vector's name and its element's type; none
   *     if the elements are unverified
   * @param vectorTypes each vector's original types; a member given another type loses its heap
   * @param capacity empty while the heap is not counted
   */
  public record Heap(
      WhatIf elements, Map<String, Set<String>> vectorTypes, OptionalLong capacity) {}

  /** A sample's frame, or empty if its members are not known. Needs no clang. */
  public static Optional<FrameWhatIf> ofGame(GameShape game, Config config) {
    Struct struct = CourseBudgets.memberLists(game).get(SizedType.FRAME);
    if (struct == null) {
      return Optional.empty();
    }
    FrameWhatIf frame =
        new FrameWhatIf(new WhatIf(struct, config), Set.of("pairs"), Optional.empty());
    ArrayOf pairs = CourseBudgets.frameHeap(game).orElse(null);
    if (pairs == null) {
      return Optional.of(frame);
    }
    List<Member> elements = List.of(Member.of(pairs.element(), "pairs"));
    return Optional.of(frame.onHeap(elements, OptionalLong.of(pairs.count())));
  }

  /** Returns a copy whose entry members are treated as vectors of the given elements. */
  public FrameWhatIf onHeap(List<Member> elements, OptionalLong capacity) {
    Map<String, Set<String>> types =
        frame.members().stream()
            .filter(member -> entryMembers.contains(member.name()))
            .collect(groupingBy(Member::name, mapping(member -> member.type().name(), toSet())));
    WhatIf held = new WhatIf(new Struct("The vectors' elements", elements), frame.config());
    return new FrameWhatIf(frame, entryMembers, Optional.of(new Heap(held, types, capacity)));
  }

  /** Returns a copy with the edited frame structure. */
  public FrameWhatIf withFrame(WhatIf edited) {
    return new FrameWhatIf(edited, entryMembers, heap);
  }

  /** The capacity on x64, or else x86. It is empty with no array of entries and no counted heap. */
  public OptionalLong capacity() {
    return Stream.of(Target.values()).flatMap(this::entries).mapToLong(ArrayOf::count).findFirst();
  }

  public FrameWhatIf withCapacity(long capacity) {
    TypeNames.checkCount(capacity);
    WhatIf resized =
        frame.withTypes(
            m ->
                entryMembers.contains(m.name()) && m.type() instanceof ArrayOf array
                    ? new ArrayOf(array.element(), capacity)
                    : m.type());
    FrameWhatIf next =
        new FrameWhatIf(
            resized,
            entryMembers,
            heap.map(h -> new Heap(h.elements(), h.vectorTypes(), OptionalLong.of(capacity))));
    if (next.capacity().isEmpty()) {
      throw new BadInputException(
          "This frame has no array of entries, and no vector of verified ones, whose length could change.");
    }
    return next;
  }

  /** Returns a copy in which the edited structure replaces each one of its name in the frame. */
  public FrameWhatIf withEntry(WhatIf entry) {
    return new FrameWhatIf(
        frame.holding(entry.struct()),
        entryMembers,
        heap.map(
            h -> new Heap(h.elements().holding(entry.struct()), h.vectorTypes(), h.capacity())));
  }

  /** The size of one entry, which is one element from each array or vector of entries. */
  public OptionalLong entryBytes(Target target) {
    return Stream.concat(arrays(target).map(ArrayOf::element), heapElements(target))
        .mapToLong(element -> MsvcLayout.bytes(element, frame.build(target)))
        .reduce(Long::sum);
  }

  /** The size of one frame structure plus its vectors' heap memory. */
  public long oneFrameBytes(Target target) {
    // Each vector has a block of its own, so there is no padding between them.
    return frame.bytes(target)
        + blocks(target).mapToLong(block -> MsvcLayout.bytes(block, frame.build(target))).sum();
  }

  public long bothFramesBytes(Target target) {
    return 2 * oneFrameBytes(target);
  }

  public CppFacts.Frame budget(Target target) {
    return new CppFacts.Frame(
        target,
        entries(target).map(ArrayOf::count).findFirst().orElse(null),
        entryBytes(target).stream().boxed().findFirst().orElse(null),
        oneFrameBytes(target),
        bothFramesBytes(target),
        blocks(target).count() < vectors(target).size(),
        "");
  }

  private Stream<ArrayOf> entries(Target target) {
    return Stream.concat(arrays(target), blocks(target));
  }

  private Stream<ArrayOf> arrays(Target target) {
    return frame.struct().membersIn(frame.build(target)).stream()
        .filter(member -> entryMembers.contains(member.name()))
        .map(Member::type)
        .filter(ArrayOf.class::isInstance)
        .map(ArrayOf.class::cast);
  }

  private Stream<ArrayOf> blocks(Target target) {
    return heap.stream()
        .flatMap(h -> h.capacity().stream().boxed())
        .flatMap(capacity -> heapElements(target).map(element -> new ArrayOf(element, capacity)));
  }

  private Stream<CppType> heapElements(Target target) {
    List<String> vectors = vectors(target);
    return heap.stream()
        .flatMap(h -> h.elements().struct().membersIn(frame.build(target)).stream())
        .filter(element -> vectors.contains(element.name()))
        .map(Member::type);
  }

  /** The names of the entry vectors that have been neither removed nor given another type. */
  private List<String> vectors(Target target) {
    Map<String, Set<String>> types = heap.map(Heap::vectorTypes).orElse(Map.of());
    return frame.struct().membersIn(frame.build(target)).stream()
        .filter(m -> types.getOrDefault(m.name(), Set.of()).contains(m.type().name()))
        .map(Member::name)
        .toList();
  }
}
