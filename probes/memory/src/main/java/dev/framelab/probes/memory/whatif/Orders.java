package dev.framelab.probes.memory.whatif;

import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.layout.CppType.Struct;
import dev.framelab.probes.memory.layout.Member;
import dev.framelab.probes.memory.layout.MsvcLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The member orders that make a structure smallest and largest in one build. */
public final class Orders {
  private Orders() {}

  // The search reaches this limit only for dozens of members with a dozen different odd sizes.
  private static final long MOST_STATES = 4_000_000;

  /** Members that leave the same padding wherever they stand. */
  private record Shape(int alignment, int remainder) {}

  /**
   * Returns the smallest order, or the present one if none is smaller. Every size is a multiple of
   * its alignment, so descending alignment leaves no gaps, and all orders round up alike at the
   * end.
   */
  public static Struct smallest(Struct struct, Build build) {
    Struct own = new Struct(struct.name(), struct.membersIn(build));
    Comparator<Member> widestFirst =
        Comparator.comparingLong(member -> -MsvcLayout.alignment(member.type(), build));
    Struct sorted = new Struct(struct.name(), own.members().stream().sorted(widestFirst).toList());
    return MsvcLayout.bytes(sorted, build) < MsvcLayout.bytes(own, build) ? sorted : own;
  }

  /** Returns the largest order, or empty if there are too many orders to search. */
  public static Optional<Struct> largest(Struct struct, Build build) {
    int period = Math.toIntExact(MsvcLayout.alignment(struct, build));
    Map<Shape, List<Member>> byShape = new LinkedHashMap<>();
    for (Member member : struct.membersIn(build)) {
      int alignment = Math.toIntExact(MsvcLayout.alignment(member.type(), build));
      int remainder = (int) (MsvcLayout.bytes(member.type(), build) % period);
      byShape.computeIfAbsent(new Shape(alignment, remainder), s -> new ArrayList<>()).add(member);
    }
    long states = period;
    for (List<Member> alike : byShape.values()) {
      states *= alike.size() + 1;
      if (states > MOST_STATES) {
        return Optional.empty();
      }
    }
    return Optional.of(new Struct(struct.name(), new Search(byShape, period).order()));
  }

  /**
   * Finds the order with the most padding by dynamic programming. A state is how many members of
   * each shape are left to place, and the offset modulo the structure's alignment ({@code period}).
   * The counts are packed as the digits of one number, {@code left}, whose place values are in
   * {@code weight}.
   */
  private static final class Search {
    private final List<Shape> shapes;
    private final List<List<Member>> members;
    private final int period;
    private final int[] weight;
    private final int[] mostPadding;

    Search(Map<Shape, List<Member>> byShape, int period) {
      this.period = period;
      shapes = List.copyOf(byShape.keySet());
      members = List.copyOf(byShape.values());
      weight = new int[shapes.size() + 1];
      weight[0] = 1;
      for (int s = 0; s < shapes.size(); s++) {
        weight[s + 1] = weight[s] * (members.get(s).size() + 1);
      }
      mostPadding = new int[weight[shapes.size()] * period];
      for (int left = 0; left < weight[shapes.size()]; left++) {
        for (int offset = 0; offset < period; offset++) {
          int most = left == 0 ? gap(offset, period) : 0;
          for (int s = 0; s < shapes.size(); s++) {
            most = Math.max(most, paddingAfter(s, left, offset));
          }
          mostPadding[left * period + offset] = most;
        }
      }
    }

    List<Member> order() {
      List<Member> order = new ArrayList<>();
      int offset = 0;
      int left = weight[shapes.size()] - 1;
      while (left > 0) {
        int s = 0;
        while (paddingAfter(s, left, offset) != mostPadding[left * period + offset]) {
          s++;
        }
        order.add(members.get(s).get(members.get(s).size() - count(s, left)));
        offset = advance(s, offset);
        left -= weight[s];
      }
      return order;
    }

    /** The most padding if a member of this shape goes next, or -1 if none is left. */
    private int paddingAfter(int shape, int left, int offset) {
      if (count(shape, left) == 0) {
        return -1;
      }
      return gap(offset, shapes.get(shape).alignment())
          + mostPadding[(left - weight[shape]) * period + advance(shape, offset)];
    }

    private int count(int shape, int left) {
      return left % weight[shape + 1] / weight[shape];
    }

    private int advance(int shape, int offset) {
      Shape next = shapes.get(shape);
      return (offset + gap(offset, next.alignment()) + next.remainder()) % period;
    }

    private static int gap(int offset, int alignment) {
      return Math.floorMod(-offset, alignment);
    }
  }
}
