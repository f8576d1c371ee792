package dev.framelab.probes.run.model;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a source says of its run ahead of the frames. Panels and reports are built from it.
 *
 * @param title the heading of the run's times, such as "Swap timing"
 * @param about how the program's threads work together, as sentences; or empty
 * @param spans in the order in which their statistics are shown
 * @param keys the names of the bits of {@link Counter#KEYS_READ}, from the lowest
 * @param origin null if it is not known
 */
public record Outline(
    Set<Capability> capabilities,
    String title,
    String about,
    List<Track> threads,
    List<SpanKind> spans,
    List<String> keys,
    @Nullable Origin origin) {

  /**
   * A thread of the program.
   *
   * @param tag a short name, for the side of its lane
   * @param busy what its busy time is made of, as a sentence
   */
  public record Track(String name, String tag, String busy) {
    /** Its name, for the start of a line. */
    public String title() {
      int first = Math.min(1, name.length());
      return name.substring(0, first).toUpperCase(Locale.ROOT) + name.substring(first);
    }
  }

  public Outline {
    int count = threads.size();
    if (spans.stream().anyMatch(kind -> kind.thread() >= count)
        || keys.size() > Long.SIZE
        || !keys.stream().allMatch(key -> key.matches("\\w+"))) {
      throw new IllegalArgumentException("A span has no thread, or a key has no proper name.");
    }
  }

  /** The outline of a program that FrameLab knows only by these threads and spans. */
  public static Outline of(
      Set<Capability> capabilities, List<String> threads, List<SpanKind> spans) {
    List<Track> tracks =
        threads.stream().map(name -> new Track(name, name, "Its spans, less its waits.")).toList();
    return new Outline(capabilities, "Timing", "", tracks, spans, List.of(), null);
  }

  public boolean has(Capability capability) {
    return capabilities.contains(capability);
  }

  /** Whether the program is in C++, and tells of itself through framelab.h. */
  public boolean isNative() {
    return origin == Origin.NATIVE;
  }

  /** Whether it is an LWJGL program, of which the agent tells. */
  public boolean isJava() {
    return origin == Origin.JAVA;
  }

  /** Whether it is the user's own program, which FrameLab only watches, and not on our engine. */
  public boolean isWatched() {
    return isNative() || isJava();
  }

  /** Whether it lists assets, be they counted or GPU objects. */
  public boolean hasAssets() {
    return has(Capability.REFERENCES) || has(Capability.OBJECTS);
  }

  /** Whether its pairs, if it has any, are seen as they are drawn and not as they are submitted. */
  public boolean drawsPairs() {
    return !has(Capability.SUBMITS) && (isWatched() || has(Capability.PAIRS));
  }

  /** How many of the first threads make the frames. Only their busy time can hold a frame up. */
  public int frameThreads() {
    return has(Capability.SWAP) ? Math.min(2, threads.size()) : threads.size();
  }

  /** The words if the run has that capability, and otherwise none. */
  public String when(Capability capability, String words) {
    return has(capability) ? words : "";
  }

  /** This outline as a capture keeps it, with no program left to obey anything. */
  public Outline saved() {
    Set<Capability> measured = new TreeSet<>(capabilities);
    measured.removeIf(Capability::isObeyed);
    return new Outline(measured, title, about, threads, spans, keys, origin);
  }

  /** The names of the keys in a mask. */
  public List<String> keysIn(long mask) {
    return IntStream.range(0, mask == 0 ? 0 : keys.size())
        .filter(bit -> (mask >> bit & 1) != 0)
        .mapToObj(keys::get)
        .toList();
  }
}
