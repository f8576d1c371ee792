package dev.framelab.probes.whatif;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.layout.Config;
import dev.framelab.probes.layout.CourseBudgets;
import dev.framelab.probes.layout.CppFacts;
import dev.framelab.probes.layout.CppType;
import dev.framelab.probes.layout.CppType.ArrayOf;
import dev.framelab.probes.layout.CppType.Struct;
import dev.framelab.probes.layout.GameShape;
import dev.framelab.probes.layout.Member;
import dev.framelab.probes.layout.MsvcLayout;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.layout.Target;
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
   * @param elements a member for each vector, of its name and its element's type; none if
   *     unverified
   * @param vectorTypes by name: a member that is given another type no longer has a heap
   * @param capacity empty while the heap is not counted
   */
  public record Heap(
      WhatIf elements, Map<String, Set<String>> vectorTypes, OptionalLong capacity) {}

  /** A sample's frame, or empty if its members are not known. Needs no clang. */
  public static Optional<FrameWhatIf> ofGame(GameShape game, Config config) {
    return Optional.ofNullable(CourseBudgets.memberLists(game).get(SizedType.FRAME))
        .map(
            struct -> {
              FrameWhatIf frame =
                  new FrameWhatIf(new WhatIf(struct, config), Set.of("pairs"), Optional.empty());
              return CourseBudgets.frameHeap(game)
                  .map(
                      pairs ->
                          frame.onHeap(
                              List.of(Member.of(pairs.element(), "pairs")),
                              OptionalLong.of(pairs.count())))
                  .orElse(frame);
            });
  }

  /** This, with its entry members taken to be vectors of those elements. */
  public FrameWhatIf onHeap(List<Member> elements, OptionalLong capacity) {
    Map<String, Set<String>> types =
        frame.members().stream()
            .filter(member -> entryMembers.contains(member.name()))
            .collect(groupingBy(Member::name, mapping(member -> member.type().name(), toSet())));
    WhatIf held = new WhatIf(new Struct("The vectors' elements", elements), frame.config());
    return new FrameWhatIf(frame, entryMembers, Optional.of(new Heap(held, types, capacity)));
  }

  /** This with its members edited. */
  public FrameWhatIf withFrame(WhatIf edited) {
    return new FrameWhatIf(edited, entryMembers, heap);
  }

  /** That on x64, or else on x86. Empty if there is no array of entries and no counted heap. */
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

  /** This with an edited structure in place of each of that name that the frame holds. */
  public FrameWhatIf withEntry(WhatIf entry) {
    return new FrameWhatIf(
        frame.holding(entry.struct()),
        entryMembers,
        heap.map(
            h -> new Heap(h.elements().holding(entry.struct()), h.vectorTypes(), h.capacity())));
  }

  /** One element of each array or vector of entries. */
  public OptionalLong entryBytes(Target target) {
    return Stream.concat(arrays(target).map(ArrayOf::element), heapElements(target))
        .mapToLong(element -> MsvcLayout.bytes(element, frame.build(target)))
        .reduce(Long::sum);
  }

  /** One frame structure and its heap. */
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

  /** The names of those that are still members, and still vectors. */
  private List<String> vectors(Target target) {
    Map<String, Set<String>> types = heap.map(Heap::vectorTypes).orElse(Map.of());
    return frame.struct().membersIn(frame.build(target)).stream()
        .filter(m -> types.getOrDefault(m.name(), Set.of()).contains(m.type().name()))
        .map(Member::name)
        .toList();
  }
}
