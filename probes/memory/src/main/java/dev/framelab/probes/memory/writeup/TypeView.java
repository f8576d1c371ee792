package dev.framelab.probes.memory.writeup;

import dev.framelab.probes.common.markup.ByteMapView;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.sizes.TypeFacts;
import dev.framelab.probes.memory.layout.CacheLines;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the write-up says about one type on one target.
 *
 * @param maps the byte map, or none if the members are not known
 * @param ownMembers the type's direct members; {@code allMembers} has the nested ones too
 * @param declaration the lines of a smaller order, or none
 */
public record TypeView(
    String heading,
    String place,
    List<String> sentences,
    List<ByteMapView> maps,
    Table ownMembers,
    Table allMembers,
    List<String> declaration) {

  public static TypeView of(TypeFacts type) {
    List<String> sentences = new ArrayList<>();
    Long bytes = type.bytes();
    if (bytes == null) {
      sentences.add("No size is given, because it could be wrong. " + type.note() + ".");
    } else if (!type.note().isEmpty()) {
      sentences.add(type.note());
    }
    Optional<TypeFacts.Members> members = Optional.ofNullable(type.members());
    members.ifPresent(known -> describe(known, sentences));
    TypeFacts.Orders orders = type.orders();
    List<String> declaration =
        orders != null && bytes != null && orders.smallestBytes() < bytes
            ? orders.smallestDeclaration().lines().toList()
            : List.of();
    Table all = LayoutTables.members(type);
    List<Table.Row> own =
        all.rows().stream().filter(row -> !row.cells().get(2).text().contains(".")).toList();
    String size = bytes == null ? "unverified" : bytes(bytes);
    String defined = type.role().isEmpty() ? "Defined" : type.role() + ", defined";
    return new TypeView(
        type.name() + " on " + type.target().label() + ": " + size,
        type.place().isEmpty() ? type.role() : defined + " at " + type.place(),
        sentences,
        members.map(known -> ByteMapView.of(known.map())).stream().toList(),
        new Table(all.head(), own),
        all,
        declaration);
  }

  public boolean mapped() {
    return !maps.isEmpty();
  }

  public boolean nested() {
    return allMembers.rows().size() > ownMembers.rows().size();
  }

  public boolean reorders() {
    return !declaration.isEmpty();
  }

  private static void describe(TypeFacts.Members members, List<String> sentences) {
    long bytes = members.map().bytes();
    long inner = members.innerPadding();
    sentences.add(
        "It is aligned to %s, has %s of padding%s, and takes %s if it starts on one."
            .formatted(
                members.alignment(),
                bytes(members.map().paddingBytes()),
                inner > 0 ? " (and " + inner + " more inside its members)" : "",
                Figures.count(CacheLines.of(0, bytes).count(), "cache line")));
    if (members.orders() == null) {
      sentences.add("No other order is worked out, because " + members.notReordered() + ".");
    } else {
      describe(members.orders(), bytes, sentences);
    }
  }

  private static void describe(TypeFacts.Orders orders, long now, List<String> sentences) {
    Long without = orders.bytesWithoutCount();
    if (without != null) {
      sentences.add(
          without == now
              ? "The reference count is free: without it the type is still " + bytes(now) + "."
              : "The reference count is not free: it costs %s, and without it the size is %s."
                  .formatted(bytes(now - without), without));
    }
    Long largest = orders.largestBytes();
    if (largest == null) {
      sentences.add("There are too many orders to search for the largest.");
    } else {
      sentences.add(
          largest == now
              ? "No order is larger."
              : "The largest order is %s: %s."
                  .formatted(bytes(largest), String.join(", ", orders.largestOrder())));
    }
    long smallest = orders.smallestBytes();
    sentences.add(
        smallest == now
            ? "No order is smaller."
            : "The smallest order, below, is %s and saves %s. Keep your members' default values and #if lines when you copy it."
                .formatted(bytes(smallest), now - smallest));
  }

  private static String bytes(long count) {
    return count + (count == 1 ? " byte" : " bytes");
  }
}
