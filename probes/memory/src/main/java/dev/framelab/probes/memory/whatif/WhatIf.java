package dev.framelab.probes.memory.whatif;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.layout.CppType;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.Struct;
import dev.framelab.probes.memory.layout.Member;
import dev.framelab.probes.memory.layout.MsvcLayout;
import java.util.ArrayList;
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
    return Stream.of(Target.values()).allMatch(target -> bytes(target) == smallestBytes(target));
  }

  /** Returns an order that is the smallest on both targets: the present one, if it already is. */
  public WhatIf smallestOrder() {
    return Stream.of(this, sortedBy(Target.X64, Target.X86), sortedBy(Target.X86, Target.X64))
        .filter(WhatIf::isSmallest)
        .findFirst()
        .orElseGet(this::smallestApart);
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

  /** Returns a copy in which each member has the type that the function gives for it. */
  public WhatIf withTypes(Function<Member, CppType> type) {
    return with(
        members().stream()
            .map(m -> new Member(m.name(), type.apply(m), m.targets(), m.debugOnly()))
            .toList());
  }

  /** Returns a copy in which the edited structure replaces each one of its name, at any depth. */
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
    String refusal = "That would make the structure larger than a terabyte.";
    try {
      if (Stream.of(Target.values()).map(next::bytes).anyMatch(n -> n > MOST_BYTES || n < 0)) {
        throw new BadInputException(refusal);
      }
    } catch (ArithmeticException e) {
      throw new BadInputException(refusal, e);
    }
    return next;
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

  /** Gives each target its own copy of the members, for when no one order is smallest on both. */
  private WhatIf smallestApart() {
    List<Member> apart = new ArrayList<>();
    for (Target target : Target.values()) {
      Orders.smallest(struct, build(target)).members().forEach(m -> apart.add(m.onlyOn(target)));
    }
    return with(apart);
  }

  private WhatIf edited(Consumer<List<Member>> edit) {
    List<Member> members = new ArrayList<>(members());
    edit.accept(members);
    return with(members);
  }
}
