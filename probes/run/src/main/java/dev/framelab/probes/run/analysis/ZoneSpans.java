package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.FrameZones;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.SpanKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A run's zones as spans: on the outline's threads and on further ones, and nested. */
public final class ZoneSpans {
  /** No phase has this id, so a zone that is named like one is still told from it. */
  private static final String ID = "zone";

  private final List<FrameZones> singles;
  private final List<Outline.Track> threads;
  private final List<SpanKind> kinds = new ArrayList<>();

  /** Hears of one zone. It is given no object, since there may be a million. */
  public interface Visitor<E extends Exception> {
    /** The depth is the number of zones around it. */
    void visit(SpanKind kind, long frame, long start, long end, long nanos, int depth) throws E;
  }

  /** The zones around the one that is being visited, on one thread. */
  private static final class Around {
    long[] starts = new long[8];
    int depth;

    /** No zone that is still to come on this thread ends after this. */
    long latest = Long.MAX_VALUE;
  }

  public ZoneSpans(Run run) {
    Marks.Names names = run.marks().names();
    singles = run.marks().singles();
    List<Outline.Track> own = run.outline().threads();
    List<String> ownNames = own.stream().map(Outline.Track::name).toList();
    List<String> all = Stream.concat(ownNames.stream(), names.threads().stream()).toList();
    List<String> others = all.stream().filter(n -> !ownNames.contains(n)).distinct().toList();
    threads =
        Stream.concat(own.stream(), others.stream().map(name -> new Outline.Track(name, name, "")))
            .toList();
    // A name has one colour on every thread.
    Map<String, String> colours = new HashMap<>();
    for (Marks.Kind zone : names.zones()) {
      String thread = names.threads().get(zone.thread());
      int lane =
          ownNames.contains(thread)
              ? ownNames.indexOf(thread)
              : own.size() + others.indexOf(thread);
      String colour = colours.computeIfAbsent(zone.name(), name -> Colours.ofZone(colours.size()));
      String meaning = "A zone of the game's, on the thread " + thread + ".";
      kinds.add(new SpanKind(ID, zone.name(), lane, colour, meaning, ""));
    }
  }

  public static boolean isZone(SpanKind kind) {
    return kind.id().equals(ID);
  }

  /** The outline's threads, and then the others that have had zones. */
  public List<Outline.Track> threads() {
    return threads;
  }

  /** In the order of {@link Marks.Names#zones}. Each one's thread is among {@link #threads}. */
  public List<SpanKind> kinds() {
    return kinds;
  }

  /**
   * Visits the zones that reach between two times: the newest first, and each before those inside
   * it. A zone is filed under the frame in which it closed, which may be long after those inside
   * it, so the nesting is worked out here from the times.
   */
  public <E extends Exception> void visit(long left, long right, Visitor<E> visitor) throws E {
    Around[] byThread = Stream.generate(Around::new).limit(threads.size()).toArray(Around[]::new);
    for (int f = singles.size() - 1; f >= 0; f--) {
      FrameZones zones = singles.get(f);
      for (int i = zones.reaches(left, right) ? zones.size() - 1 : -1; i >= 0; i--) {
        long start = zones.start(i);
        if (start <= right && zones.end(i) >= left) {
          SpanKind kind = kinds.get(zones.kind(i));
          Around around = byThread[kind.thread()];
          long end = enter(around, start, zones.end(i));
          if (end > start) {
            visitor.visit(kind, zones.frame(), start, end, zones.nanos(i), around.depth - 1);
          }
        }
      }
    }
  }

  /** Returns the zone's end, which is cut so that it overlaps nothing that it is not inside. */
  private static long enter(Around around, long start, long end) {
    while (around.depth > 0
        && (around.starts[around.depth - 1] > start || around.starts[around.depth - 1] >= end)) {
      around.latest = around.starts[--around.depth];
    }
    long cut = Math.min(end, around.latest);
    if (cut > start) {
      if (around.depth == around.starts.length) {
        around.starts = Arrays.copyOf(around.starts, 2 * around.depth);
      }
      around.starts[around.depth++] = start;
      around.latest = cut;
    }
    return cut;
  }
}
