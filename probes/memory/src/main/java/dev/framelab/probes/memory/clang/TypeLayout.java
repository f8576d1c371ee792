package dev.framelab.probes.memory.clang;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ByteMap.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One type as clang laid it out.
 *
 * @param rows every member in offset order, with the padding; members of a union, and bit-fields
 *     that share a unit, overlap
 * @param fields the type's own named data members, in declaration order
 * @param obstacle why members cannot be moved by the plain rules, such as "it has bit-fields"
 */
public record TypeLayout(
    String name,
    long bytes,
    long alignment,
    List<Span> rows,
    List<Field> fields,
    Optional<String> obstacle) {
  public TypeLayout {
    rows = List.copyOf(rows);
    fields = List.copyOf(fields);
  }

  /** How a member holds elements. */
  public enum Sequence {
    NONE,
    ARRAY,
    VECTOR
  }

  /**
   * A data member.
   *
   * @param count the length of a fixed array, otherwise 0
   */
  public record Field(Span span, long alignment, Sequence sequence, long count) {
    public String name() {
      return span.name();
    }
  }

  /** The rows with overlapping members joined, so that each byte appears once. */
  public ByteMap map() {
    return new ByteMap(name, bytes, joined(rows));
  }

  private static List<Span> joined(List<Span> rows) {
    List<Span> spans = new ArrayList<>();
    long end = 0;
    for (Span row : rows) {
      if (row.bytes() == 0) {
        continue;
      }
      boolean overlaps = !spans.isEmpty() && row.offset() < end;
      end = Math.max(end, row.offset() + row.bytes());
      if (overlaps) {
        Span last = spans.remove(spans.size() - 1);
        String names = last.name() + ", " + row.name();
        spans.add(Span.member(names, "shared bytes", last.offset(), end - last.offset()));
      } else {
        List<Span> parts = joined(row.parts());
        spans.add(new Span(row.kind(), row.name(), row.type(), row.offset(), row.bytes(), parts));
      }
    }
    return spans;
  }
}
