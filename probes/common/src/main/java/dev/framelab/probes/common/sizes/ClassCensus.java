package dev.framelab.probes.common.sizes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One count of the living objects of a game's own classes, with the layout of each class.
 *
 * @param frame the last one shown before the count, or -1
 * @param ending whether the game was ending, and so may have let go of objects already
 * @param classes the one whose objects take the most bytes first
 * @param leftOut how many more classes there were
 * @param failure why there are no classes, as a sentence; empty if the count was taken
 */
public record ClassCensus(
    long frame, boolean ending, List<Entry> classes, long leftOut, String failure) {
  public static final int MAX_CLASSES = 500;

  /** Of all the byte maps together, so that a count fits one chunk of a capture. */
  public static final int MAX_SPANS = 10_000;

  /** Far above any heap, and so low that the sum of all the classes cannot overflow. */
  private static final long LARGEST = 1L << 42;

  public ClassCensus {
    classes = List.copyOf(classes);
    require(frame >= -1 && frame <= LARGEST && leftOut >= 0 && leftOut <= LARGEST);
    require(classes.size() <= MAX_CLASSES);
    require(classes.stream().mapToInt(Entry::spans).sum() <= MAX_SPANS);
  }

  /**
   * One class, or the arrays of one.
   *
   * @param name with its package, such as "com.example.Game$Enemy[]"
   * @param bytes of all the living objects, without what they point to
   * @param map null if the objects have no one layout, or if JOL could not read it
   */
  public record Entry(String name, long alive, long bytes, @Nullable ByteMap map) {
    public Entry {
      require(alive >= 0 && bytes >= alive && bytes <= LARGEST);
      if (map != null) {
        long end = 0;
        for (ByteMap.Span span : map.spans()) {
          require(span.offset() == end && span.bytes() > 0 && span.bytes() <= 1 << 20);
          end += span.bytes();
        }
        require(end > 0 && end == map.bytes() && bytes % end == 0 && bytes / end == alive);
      }
    }

    public int spans() {
      return map == null ? 0 : map.spans().size();
    }

    /** Such as "Game.Enemy". */
    public String shortName() {
      return name.substring(name.lastIndexOf('.') + 1)
          .replace("$$Lambda", " (a lambda)")
          .replaceAll("(?<=[^$])\\$(?=\\p{L})", ".");
    }

    /** The bytes of one object, or null if they are not known. */
    public @Nullable Long eachBytes() {
      return map == null ? null : map.bytes();
    }

    /** Null if it is not known, as where the JVM may have hidden fields in the gaps. */
    public @Nullable Long paddingBytes() {
      return map == null
              || map.spans().stream().skip(1).anyMatch(span -> span.kind() == ByteMap.Kind.HEADER)
          ? null
          : map.paddingBytes();
    }
  }

  public static ClassCensus failed(long frame, String why) {
    return new ClassCensus(frame, false, List.of(), 0, why);
  }

  private static void require(boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException("A count of classes has a value that cannot be.");
    }
  }
}
