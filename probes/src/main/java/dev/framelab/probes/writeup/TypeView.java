package dev.framelab.probes.writeup;

import dev.framelab.probes.clang.TypeLayout;
import dev.framelab.probes.layout.CacheLines;
import dev.framelab.probes.markup.ByteMapView;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.markup.Table;
import dev.framelab.probes.project.TypeResult;
import dev.framelab.probes.whatif.Advice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What the write-up says about one type on one target.
 *
 * @param maps the byte map, or none if the type is unverified
 * @param ownMembers without the members of members, which {@code allMembers} has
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

  public static TypeView of(TypeResult type, Path root) {
    List<String> sentences = new ArrayList<>();
    type.reason(root)
        .ifPresent(
            reason ->
                sentences.add("No size is given, because it could be wrong. " + reason + "."));
    type.layout().ifPresent(layout -> describe(type, layout, sentences));
    List<String> declaration =
        type.reorderingSaves().orElse(0L) > 0
            ? type.reordering().orElseThrow().smallest().declaration().lines().toList()
            : List.of();
    Table all = LayoutTables.members(type);
    List<Table.Row> own =
        all.rows().stream().filter(row -> !row.cells().get(2).text().contains(".")).toList();
    return new TypeView(
        type.name()
            + " on "
            + LayoutTables.label(type.target())
            + ": "
            + type.bytes().map(TypeView::bytes).orElse("unverified"),
        type.role().map(role -> role.label() + ", defined").orElse("Defined")
            + " at "
            + type.place().under(root),
        sentences,
        type.layout().map(layout -> ByteMapView.of(layout.map())).stream().toList(),
        new Table(all.head(), own),
        all,
        declaration);
  }

  public boolean verified() {
    return !maps.isEmpty();
  }

  public boolean nested() {
    return allMembers.rows().size() > ownMembers.rows().size();
  }

  public boolean reorders() {
    return !declaration.isEmpty();
  }

  private static void describe(TypeResult type, TypeLayout layout, List<String> sentences) {
    long padding = layout.map().paddingBytes();
    long inner = layout.deepPaddingBytes() - padding;
    sentences.add(
        "It is aligned to %s, has %s of padding%s, and takes %s if it starts on one."
            .formatted(
                layout.alignment(),
                bytes(padding),
                inner > 0 ? " (and " + inner + " more inside its members)" : "",
                Figures.count(CacheLines.of(0, layout.bytes()).count(), "cache line")));
    type.bytesWithoutCount()
        .ifPresent(
            without ->
                sentences.add(
                    without == layout.bytes()
                        ? "The reference count is free: without it the type is still "
                            + bytes(without)
                            + "."
                        : "The reference count is not free: it costs %s, and without it the size is %s."
                            .formatted(bytes(layout.bytes() - without), without)));
    if (type.advice().orElseThrow() instanceof Advice.Beyond beyond) {
      sentences.add("No other order is worked out, because " + beyond.reason() + ".");
    }
    type.reordering().ifPresent(orders -> describe(orders, layout.bytes(), sentences));
  }

  private static void describe(Advice.Reordering orders, long now, List<String> sentences) {
    sentences.add(
        orders
            .largest()
            .map(
                largest ->
                    largest.bytes() == now
                        ? "No order is larger."
                        : "The largest order is %s: %s."
                            .formatted(bytes(largest.bytes()), String.join(", ", largest.names())))
            .orElse("There are too many orders to search for the largest."));
    long smallest = orders.smallest().bytes();
    sentences.add(
        smallest == now
            ? "No order is smaller."
            : "The smallest order, below, is %s and saves %s. Keep your members' default values when you copy it."
                .formatted(bytes(smallest), now - smallest));
  }

  private static String bytes(long count) {
    return count + (count == 1 ? " byte" : " bytes");
  }
}
