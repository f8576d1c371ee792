package dev.framelab.probes.whatif;

import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.layout.Build;
import dev.framelab.probes.layout.ByteMap;
import dev.framelab.probes.layout.Config;
import dev.framelab.probes.layout.CppType;
import dev.framelab.probes.layout.CppType.ArrayOf;
import dev.framelab.probes.layout.CppType.Struct;
import dev.framelab.probes.layout.Member;
import dev.framelab.probes.layout.MsvcLayout;
import dev.framelab.probes.layout.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A structure being edited, on both targets at once. Each edit gives a new value, so a window can
 * keep the old ones for undo. An edit that cannot be made throws {@link BadInputException}.
 */
public record WhatIf(Struct struct, Config config) {
  private static final long MOST_BYTES = 1L << 40;

  public List<Member> members() {
    return struct.members();
  }

  public long bytes(Target target) {
    return MsvcLayout.bytes(struct, build(target));
  }

  public ByteMap map(Target target) {
    return MsvcLayout.map(struct, build(target));
  }

  /** Moves a member so that it ends up at index {@code to}. */
  public WhatIf move(int from, int to) {
    return edited(members -> members.add(to, members.remove(from)));
  }

  /** Changes a member's type on some targets; on any other it stays, as a member of its own. */
  public WhatIf retype(int index, String type, Set<Target> targets) {
    Member old = members().get(index);
    Set<Target> changed = EnumSet.noneOf(Target.class);
    targets.stream().filter(old.targets()::contains).forEach(changed::add);
    if (changed.isEmpty()) {
      throw new BadInputException(old.name() + " is not a member on that target.");
    }
    Member member = new Member(old.name(), parse(type, changed), changed, old.debugOnly());
    return remove(index, changed).edited(members -> members.add(index, member));
  }

  /** Adds a member at the end. */
  public WhatIf add(String name, String type, Set<Target> targets) {
    if (!name.matches("[A-Za-z_]\\w*")) {
      throw new BadInputException("\"" + name + "\" is not a C++ name.");
    }
    if (targets.isEmpty()) {
      throw new BadInputException("A member needs at least one target.");
    }
    if (members().stream()
        .anyMatch(m -> m.name().equals(name) && !Collections.disjoint(m.targets(), targets))) {
      throw new BadInputException("There is already a member named " + name + ".");
    }
    return edited(members -> members.add(new Member(name, parse(type, targets), targets, false)));
  }

  public WhatIf remove(int index, Set<Target> targets) {
    return edited(
        members -> {
          Member old = members.remove(index);
          Set<Target> left = new HashSet<>(old.targets());
          left.removeAll(targets);
          if (!left.isEmpty()) {
            members.add(index, new Member(old.name(), old.type(), left, old.debugOnly()));
          }
        });
  }

  /** What removing a member would save with the others left in place: 0 if it is free. */
  public long saving(int index, Target target) {
    return bytes(target) - remove(index, Set.of(target)).bytes(target);
  }

  public long smallestBytes(Target target) {
    return MsvcLayout.bytes(Orders.smallest(struct, build(target)), build(target));
  }

  /** Empty if there are too many orders to search. */
  public Optional<Long> largestBytes(Target target) {
    return largestOrder(target).map(order -> order.bytes(target));
  }

  /** Whether no order is smaller on either target. */
  public boolean isSmallest() {
    return Arrays.stream(Target.values())
        .allMatch(target -> bytes(target) == smallestBytes(target));
  }

  /** An order that is the true minimum on both targets; this one if none is smaller. */
  public WhatIf smallestOrder() {
    Stream<WhatIf> shared =
        Stream.of(this, sortedBy(Target.X64, Target.X86), sortedBy(Target.X86, Target.X64));
    return shared
        .filter(WhatIf::isSmallest)
        .findFirst()
        .orElseGet(
            () ->
                apart(
                    Orders.smallest(struct, build(Target.X64)),
                    Orders.smallest(struct, build(Target.X86))));
  }

  /** The order that is largest on one target, or empty if there are too many to search. */
  public Optional<WhatIf> largestOrder(Target target) {
    Build build = build(target);
    return Orders.largest(struct, build)
        .map(
            largest -> {
              Iterator<Member> next = largest.members().iterator();
              return with(
                  members().stream().map(m -> m.existsIn(build) ? next.next() : m).toList());
            });
  }

  /** The members as C++, for both targets. Default values are not included. */
  public String declaration() {
    return Declarations.forBothTargets(members());
  }

  /** This with each member's type replaced. */
  public WhatIf withTypes(Function<Member, CppType> type) {
    return with(
        members().stream()
            .map(m -> new Member(m.name(), type.apply(m), m.targets(), m.debugOnly()))
            .toList());
  }

  /** This with an edited structure in place of each of that name, at any depth. */
  WhatIf holding(Struct edited) {
    return withTypes(member -> replaced(member.type(), edited));
  }

  private CppType replaced(CppType type, Struct edited) {
    if (type instanceof ArrayOf array) {
      return new ArrayOf(replaced(array.element(), edited), array.count());
    }
    if (type instanceof Struct inner) {
      return inner.name().equals(edited.name())
          ? edited
          : new WhatIf(inner, config).holding(edited).struct();
    }
    return type;
  }

  WhatIf with(List<Member> members) {
    WhatIf next = new WhatIf(new Struct(struct.name(), members), config);
    for (Target target : Target.values()) {
      checkSize(() -> next.bytes(target));
    }
    return next;
  }

  private static void checkSize(LongSupplier bytes) {
    String refusal = "That would make the structure larger than a terabyte.";
    try {
      if (bytes.getAsLong() > MOST_BYTES || bytes.getAsLong() < 0) {
        throw new BadInputException(refusal);
      }
    } catch (ArithmeticException e) {
      throw new BadInputException(refusal, e);
    }
  }

  Build build(Target target) {
    return new Build(target, config);
  }

  private CppType parse(String type, Set<Target> targets) {
    // A measured type has a size only on the targets where some member has it.
    return TypeNames.parse(
        type,
        members().stream()
            .filter(m -> m.targets().containsAll(targets))
            .flatMap(m -> Stream.iterate(m.type(), Objects::nonNull, WhatIf::element))
            .toList());
  }

  private static @Nullable CppType element(CppType type) {
    return type instanceof ArrayOf array ? array.element() : null;
  }

  private WhatIf sortedBy(Target first, Target second) {
    Comparator<Member> order =
        Comparator.<Member>comparingLong(m -> -alignment(m, first, second))
            .thenComparingLong(m -> -alignment(m, second, first));
    return with(members().stream().sorted(order).toList());
  }

  private long alignment(Member member, Target target, Target otherwise) {
    return MsvcLayout.alignment(
        member.type(), build(member.targets().contains(target) ? target : otherwise));
  }

  private WhatIf apart(Struct x64, Struct x86) {
    return with(
        Stream.concat(
                x64.members().stream().map(m -> m.onlyOn(Target.X64)),
                x86.members().stream().map(m -> m.onlyOn(Target.X86)))
            .toList());
  }

  private WhatIf edited(Consumer<List<Member>> edit) {
    List<Member> members = new ArrayList<>(members());
    edit.accept(members);
    return with(members);
  }
}
