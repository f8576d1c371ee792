package dev.framelab.probes.writeup;

import dev.framelab.probes.clang.DefinedType;
import dev.framelab.probes.clang.TypeLayout;
import dev.framelab.probes.layout.ByteMap;
import dev.framelab.probes.layout.ByteMap.Span;
import dev.framelab.probes.layout.CacheLines;
import dev.framelab.probes.layout.Target;
import dev.framelab.probes.markup.Table;
import dev.framelab.probes.project.ProjectLayout;
import dev.framelab.probes.project.Role;
import dev.framelab.probes.project.TypeResult;
import dev.framelab.probes.whatif.Advice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tables about a user's C++, shared by the terminal, the write-up and the window. */
public final class LayoutTables {
  private LayoutTables() {}

  // Namespaces would make the column wider than a terminal; JSON and CSV keep them.
  private static final Pattern SCOPE = Pattern.compile("\\b(?!std::)\\w+::(?!\\*)");
  private static final String UNKNOWN = "unknown";

  /** One row for each type on each target. */
  public static Table summary(ProjectLayout project) {
    List<List<String>> rows = new ArrayList<>();
    for (TypeResult type : project.types()) {
      Optional<Advice.Reordering> orders = type.reordering();
      boolean counted =
          type.layout().stream()
              .flatMap(l -> l.fields().stream())
              .anyMatch(f -> Role.isReferenceCount(f.name()));
      String absent = type.layout().isPresent() ? UNKNOWN : "";
      rows.add(
          List.of(
              type.role().isPresent() ? DefinedType.simpleName(type.name()) : type.name(),
              type.target().id(),
              type.bytes().map(String::valueOf).orElse("unverified"),
              type.layout().map(layout -> String.valueOf(layout.map().paddingBytes())).orElse(""),
              type.bytesWithoutCount().map(String::valueOf).orElse(counted ? UNKNOWN : ""),
              orders.map(o -> String.valueOf(o.smallest().bytes())).orElse(absent),
              orders
                  .flatMap(Advice.Reordering::largest)
                  .map(o -> String.valueOf(o.bytes()))
                  .orElse(absent)));
    }
    return Table.of(
        List.of(
            "Type",
            "Target",
            ">Bytes",
            ">Padding",
            ">Without count",
            ">Smallest order",
            ">Largest order"),
        rows);
  }

  /** A verified type's members at every depth, an inner one named as in {@code m_state.m_bits}. */
  public static Table members(TypeResult type) {
    Map<String, Long> savings = type.reordering().map(Advice.Reordering::savings).orElse(Map.of());
    List<List<String>> rows = new ArrayList<>();
    type.layout().ifPresent(layout -> addRows(layout.rows(), "", savings, rows));
    List<String> head =
        List.of(">Offset", ">Bytes", "Member", "Type", ">Cache line", ">Removing saves");
    return Table.of(savings.isEmpty() ? head.subList(0, head.size() - 1) : head, rows);
  }

  /** The frame budget, a row for each target whose frame is verified. */
  public static Table budget(ProjectLayout project) {
    List<List<String>> rows = new ArrayList<>();
    project
        .frames()
        .forEach(
            (target, frame) -> {
              String caveat = frame.heapNotCounted() ? " (heap not counted)" : "";
              rows.add(
                  List.of(
                      label(target),
                      frame.capacity().map(String::valueOf).orElse(UNKNOWN),
                      frame.entryBytes().map(String::valueOf).orElse(UNKNOWN),
                      frame.oneFrameBytes() + caveat,
                      frame.bothFramesBytes() + caveat));
            });
    return Table.of(
        List.of("Target", ">Capacity", ">One entry", ">One frame", ">Both frames"), rows);
  }

  /** Every type and its members in one table, for a spreadsheet. */
  static Table flat(ProjectLayout project) {
    List<List<String>> rows = new ArrayList<>();
    for (TypeResult type : project.types()) {
      List<String> start =
          List.of(
              type.name(),
              type.target().id(),
              project.config().label(),
              String.valueOf(type.layout().isPresent()),
              type.bytes().map(String::valueOf).orElse(""),
              type.reordering().map(o -> String.valueOf(o.smallest().bytes())).orElse(""),
              type.reason(project.root()).orElse(""));
      List<Span> spans = type.layout().map(TypeLayout::rows).orElse(List.of());
      for (Span span : spans) {
        Stream<String> member =
            Stream.of(
                name(span),
                span.type(),
                String.valueOf(span.offset()),
                String.valueOf(span.bytes()));
        rows.add(Stream.concat(start.stream(), member).toList());
      }
      if (spans.isEmpty()) {
        rows.add(Stream.concat(start.stream(), Stream.of("", "", "", "")).toList());
      }
    }
    return Table.of(
        List.of(
            "type",
            "target",
            "config",
            "verified",
            "type_bytes",
            "smallest_bytes",
            "reason",
            "member",
            "member_type",
            "offset",
            "bytes"),
        rows);
  }

  static String label(Target target) {
    return target.id() + " " + target.graphicsApi();
  }

  private static void addRows(
      List<Span> spans, String prefix, Map<String, Long> savings, List<List<String>> rows) {
    for (Span span : spans) {
      Long saving = span.kind() == ByteMap.Kind.MEMBER ? savings.get(span.name()) : null;
      rows.add(
          List.of(
              String.valueOf(span.offset()),
              String.valueOf(span.bytes()),
              prefix + name(span),
              SCOPE.matcher(span.type()).replaceAll(""),
              CacheLines.of(span.offset(), span.bytes()).label(),
              Objects.toString(saving, "")));
      addRows(span.parts(), prefix + span.name() + ".", Map.of(), rows);
    }
  }

  // The brackets tell it from a member that is called padding, as one of the course's is.
  private static String name(Span span) {
    return span.kind() == ByteMap.Kind.PADDING ? "(padding)" : span.name();
  }
}
