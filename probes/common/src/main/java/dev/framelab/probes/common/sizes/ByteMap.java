package dev.framelab.probes.common.sizes;

import java.util.List;

/**
 * Where every byte of one C++ type or Java object goes.
 *
 * @param spans in offset order, covering all the bytes, padding included
 */
public record ByteMap(String name, long bytes, List<Span> spans) {
  public ByteMap {
    spans = List.copyOf(spans);
  }

  /** What a run of bytes is for. */
  public enum Kind {
    HEADER,
    MEMBER,
    PADDING
  }

  /**
   * A run of bytes.
   *
   * @param offset from the start of the outermost type
   * @param parts the spans of a member that is itself a structure, or none
   */
  public record Span(
      Kind kind, String name, String type, long offset, long bytes, List<Span> parts) {
    public Span {
      parts = List.copyOf(parts);
    }

    public static Span member(String name, String type, long offset, long bytes) {
      return new Span(Kind.MEMBER, name, type, offset, bytes, List.of());
    }

    public static Span padding(long offset, long bytes) {
      return new Span(Kind.PADDING, "padding", "", offset, bytes, List.of());
    }

    public Span movedBy(long distance) {
      List<Span> moved = parts.stream().map(part -> part.movedBy(distance)).toList();
      return new Span(kind, name, type, offset + distance, bytes, moved);
    }
  }

  /** The padding between and after this type's own members, not that inside them. */
  public long paddingBytes() {
    return spans.stream().filter(span -> span.kind() == Kind.PADDING).mapToLong(Span::bytes).sum();
  }

  /** The padding at every depth, except inside array elements and library types. */
  public long deepPaddingBytes() {
    return padding(spans);
  }

  private static long padding(List<Span> spans) {
    return spans.stream()
        .mapToLong(span -> span.kind() == Kind.PADDING ? span.bytes() : padding(span.parts()))
        .sum();
  }
}
