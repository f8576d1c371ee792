package dev.framelab.probes.memory.whatif;

import dev.framelab.probes.memory.clang.TypeLayout;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.layout.CppType.Struct;
import dev.framelab.probes.memory.layout.Member;
import dev.framelab.probes.memory.layout.MsvcLayout;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What reordering or removing members would do to one measured type on one target. */
public sealed interface Advice {
  /** The type cannot be reordered. The reason completes "No other order is worked out, because". */
  record Beyond(String reason) implements Advice {}

  /**
   * The orders and savings.
   *
   * @param largest empty if there are too many orders to search
   * @param savings for each member, the bytes that removing it saves with the rest left in place
   */
  record Reordering(Order smallest, Optional<Order> largest, Map<String, Long> savings)
      implements Advice {}

  /** Members in one order, and the size that it gives. */
  record Order(long bytes, List<Member> members) {
    public List<String> names() {
      return members.stream().map(Member::name).toList();
    }

    public String declaration() {
      return Declarations.plain(members);
    }
  }

  default Optional<Reordering> reordering() {
    return this instanceof Reordering reordering ? Optional.of(reordering) : Optional.empty();
  }

  static Advice of(TypeLayout layout, Build build) {
    Optional<String> obstacle = MeasuredMembers.obstacle(layout, build);
    return obstacle.isPresent()
        ? new Beyond(obstacle.get())
        : of(MeasuredMembers.struct(layout, build.target()), build);
  }

  static Advice of(Struct anyBuild, Build build) {
    Struct struct = new Struct(anyBuild.name(), anyBuild.membersIn(build));
    WhatIf whatIf = new WhatIf(struct, build.config());
    Map<String, Long> savings = new LinkedHashMap<>();
    for (int i = 0; i < struct.members().size(); i++) {
      savings.put(struct.members().get(i).name(), whatIf.saving(i, build.target()));
    }
    Function<Struct, Order> order = s -> new Order(MsvcLayout.bytes(s, build), s.members());
    return new Reordering(
        order.apply(Orders.smallest(struct, build)),
        Orders.largest(struct, build).map(order),
        Collections.unmodifiableMap(savings));
  }
}
