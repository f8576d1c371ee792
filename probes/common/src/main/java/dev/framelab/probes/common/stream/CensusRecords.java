package dev.framelab.probes.common.stream;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ClassCensus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns a count of classes into CLASS records, and back. A record's first text names its part. Each
 * part comes after those that it is made of, and says how many they were, so a loss is noticed.
 *
 * <pre>
 * part                      a          b          further texts
 * counting                                                        (the count is under way)
 * HEADER, MEMBER, PADDING   offset     bytes      name, type
 * class                     alive      bytes      name, the number of its spans
 * counted, countedAtEnd     frame      classes    the number left out, the failure
 * </pre>
 */
public final class CensusRecords {
  /** The key of the option that asks for a count after so many frames, or at an earlier end. */
  public static final String OPTION = "census";

  /** The part that starts a count. It may be repeated until the first of the others. */
  public static final String COUNTING = "counting";

  private static final String CLASS = "class";
  private static final String COUNTED = "counted";
  private static final String COUNTED_AT_END = "countedAtEnd";
  private static final int MAX_NAME = 300;
  private static final int MAX_FIELD_NAME = 100;

  private final List<ByteMap.Span> spans = new ArrayList<>();
  private final List<ClassCensus.Entry> classes = new ArrayList<>();

  /** Takes one record. */
  public interface Sink {
    void write(long a, long b, String... texts);
  }

  /** Makes a reader, for one thread to use. */
  public CensusRecords() {}

  public static void write(ClassCensus census, Sink sink) {
    for (ClassCensus.Entry entry : census.classes()) {
      ByteMap map = entry.map();
      for (ByteMap.Span span : map == null ? List.<ByteMap.Span>of() : map.spans()) {
        sink.write(span.offset(), span.bytes(), span.kind().name(), span.name(), span.type());
      }
      sink.write(entry.alive(), entry.bytes(), CLASS, entry.name(), "" + entry.spans());
    }
    sink.write(
        census.frame(),
        census.classes().size(),
        census.ending() ? COUNTED_AT_END : COUNTED,
        "" + census.leftOut(),
        census.failure());
  }

  /**
   * Takes the next record, and returns the count if that was its last.
   *
   * @throws IllegalArgumentException if the record cannot be right
   */
  public Optional<ClassCensus> read(long a, long b, String part, String first, String second) {
    switch (part) {
      case COUNTING -> {
        spans.clear();
        classes.clear();
      }
      case CLASS -> addClass(a, b, Figures.cut(first, MAX_NAME), Integer.parseInt(second));
      case COUNTED, COUNTED_AT_END -> {
        ClassCensus census =
            b == classes.size()
                ? new ClassCensus(
                    a, part.equals(COUNTED_AT_END), classes, Long.parseLong(first), second)
                : ClassCensus.failed(a, "The stream was full, and a part of the count was lost.");
        classes.clear();
        return Optional.of(census);
      }
      default -> {
        String name = Figures.cut(first, MAX_FIELD_NAME);
        String type = Figures.cut(second, MAX_FIELD_NAME);
        spans.add(new ByteMap.Span(ByteMap.Kind.valueOf(part), name, type, a, b, List.of()));
      }
    }
    if (spans.size() > ClassCensus.MAX_SPANS || classes.size() > ClassCensus.MAX_CLASSES) {
      throw new IllegalArgumentException("A count of classes has too many parts.");
    }
    return Optional.empty();
  }

  private void addClass(long alive, long bytes, String name, int spansWritten) {
    if (spansWritten == spans.size()) {
      ClassCensus.Entry bare = new ClassCensus.Entry(name, alive, bytes, null);
      long each = spans.stream().mapToLong(ByteMap.Span::bytes).sum();
      ByteMap map = spans.isEmpty() ? null : new ByteMap(bare.shortName(), each, spans);
      classes.add(new ClassCensus.Entry(name, alive, bytes, map));
    }
    spans.clear();
  }
}
