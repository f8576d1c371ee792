package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameZones;
import dev.framelab.probes.run.model.MarkLedger;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Outline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.collections.Long2ObjectHashMap;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Gives zones, counters and threads their numbers, and tells a run of each frame's marks. */
final class MarkBook {
  /** Past these, a frame's zones are only added up, and a new thread's or name's only counted. */
  private static final int MAX_SINGLES = 16_384;

  private static final int MAX_THREADS = 128;
  private static final int MAX_KINDS = 8_192;
  private static final int MAX_COUNTERS = 256;

  private final MarkLedger ledger;
  private final Texts texts;
  private final Shape shape;
  private final Map<Event.Strand, String> threadNames = new HashMap<>();
  private final List<String> threads = new ArrayList<>();
  private final List<Marks.Kind> kinds = new ArrayList<>();
  private final List<String> counters = new ArrayList<>();

  /** For each lane's latest thread, the kind of each place and name that it has used. */
  private final @Nullable Known[] byLane = new Known[Layout.LANES];

  private double[] values = {};
  private boolean renamed;

  private record Known(Event.Strand thread, Long2ObjectHashMap<Integer> kinds) {}

  /** The marks of one part of a frame. */
  static final class Page {
    private final LongArrayList singles = new LongArrayList();
    private final Int2ObjectHashMap<Sum> sums = new Int2ObjectHashMap<>();
    private final Map<Integer, Double> counters = new HashMap<>();
    private long summed;
    private long untimed;
    private boolean countersLost;
  }

  /** One kind's calls. A zone closes after those inside it, and then replaces their time. */
  private static final class Sum {
    private static final int MAX_EARLIER = 1 << 16;

    /** Each earlier zone's start, and the total before it. */
    final LongArrayList earlier = new LongArrayList();

    long calls;
    long nanos;

    void add(long start, long end) {
      while (!earlier.isEmpty() && earlier.getLong(earlier.size() - 2) >= start) {
        nanos = earlier.popLong();
        earlier.popLong();
      }
      if (earlier.size() < MAX_EARLIER) {
        earlier.addLong(start);
        earlier.addLong(nanos);
      }
      calls++;
      nanos += end - start;
    }
  }

  MarkBook(MarkLedger ledger, Texts texts, Shape shape) {
    this.ledger = ledger;
    this.texts = texts;
    this.shape = shape;
  }

  /** Its name in the run. Threads that take over a lane from one another may share it. */
  String nameOf(Event.Strand thread) {
    return shape.roleOf(thread).orElseGet(() -> otherName(thread));
  }

  void zone(Event event) {
    Page page = shape.partOf(event.thread).marks;
    int kind = kindOf(event);
    if (kind < 0) {
      page.untimed++;
      return;
    }
    page.sums.computeIfAbsent(kind, (int unused) -> new Sum()).add(event.a, event.nanos);
    if (page.singles.size() < 3 * MAX_SINGLES) {
      page.singles.addLong(kind);
      page.singles.addLong(event.a);
      page.singles.addLong(event.nanos);
    } else {
      page.summed++;
    }
  }

  void counter(Event event) {
    Page page = shape.partOf(event.thread).marks;
    String name = texts.of(event.b);
    int index = counters.indexOf(name);
    if (index < 0 && !name.isEmpty() && counters.size() < MAX_COUNTERS) {
      index = counters.size();
      counters.add(name);
      values = Arrays.copyOf(values, counters.size());
      values[index] = Double.NaN;
      renamed = true;
    }
    if (index < 0) {
      page.countersLost = true;
    } else {
      page.counters.put(index, Double.longBitsToDouble(event.a));
    }
  }

  /** A counter that was last set in a lost frame has no value until it is set again. */
  void lost() {
    Arrays.fill(values, Double.NaN);
  }

  void shown(long frame, List<Part> parts) {
    if (renamed) {
      ledger.named(
          new Marks.Names(List.copyOf(threads), List.copyOf(kinds), List.copyOf(counters)));
      renamed = false;
    }
    FrameZones.Builder zones = new FrameZones.Builder();
    Map<Integer, FrameMarks.Total> totals = new TreeMap<>();
    FrameMarks.Dropped dropped = FrameMarks.Dropped.NONE;
    for (Part part : parts) {
      Page page = part.marks;
      LongArrayList singles = page.singles;
      for (int at = 0; at < singles.size(); at += 3) {
        zones.add((int) singles.getLong(at), singles.getLong(at + 1), singles.getLong(at + 2), 0);
      }
      page.sums.forEach(
          (kind, sum) -> totals.put(kind, new FrameMarks.Total(kind, sum.calls, sum.nanos)));
      page.counters.forEach((index, value) -> values[index] = value);
      dropped =
          new FrameMarks.Dropped(
              dropped.summed() + page.summed,
              dropped.untimed() + page.untimed,
              dropped.counters() || page.countersLost);
    }
    if (!kinds.isEmpty() || !counters.isEmpty()) {
      ledger.add(
          new FrameMarks(frame, List.copyOf(totals.values()), values, dropped), zones.build(frame));
    }
  }

  private String otherName(Event.Strand thread) {
    Event.Strand key = new Event.Strand(0, thread.lane(), thread.name());
    String name = threadNames.get(key);
    if (name == null) {
      String plain = thread.name().isEmpty() ? "thread " + (thread.lane() + 1) : thread.name();
      List<String> roles =
          shape.outline(Set.of()).threads().stream().map(Outline.Track::name).toList();
      name = plain;
      for (int number = 2; threadNames.containsValue(name) || roles.contains(name); number++) {
        name = plain + " (" + number + ")";
      }
      if (threadNames.size() < MAX_THREADS) {
        threadNames.put(key, name);
      }
    }
    return name;
  }

  /** -1 if there is no room for it. */
  @SuppressWarnings(
      "ReferenceEquality") // A lane keeps one object for as long as it has the thread.
  private int kindOf(Event event) {
    Known known = byLane[event.thread.lane()];
    if (known == null || known.thread != event.thread) {
      known = new Known(event.thread, new Long2ObjectHashMap<>());
      byLane[event.thread.lane()] = known;
    }
    long key = (event.b << 32) | Integer.toUnsignedLong(event.place);
    Integer kind = known.kinds.get(key);
    if (kind == null) {
      kind = newKind(texts.of(event.b), nameOf(event.thread), texts.site(event.place));
      if (known.kinds.size() < MAX_KINDS) {
        known.kinds.put(key, kind);
      }
    }
    return kind;
  }

  private int newKind(String name, String threadName, String site) {
    if (!threads.contains(threadName) && threads.size() < MAX_THREADS) {
      threads.add(threadName);
    }
    int thread = threads.indexOf(threadName);
    if (name.isEmpty() || thread < 0) {
      return -1;
    }
    renamed = true;
    for (int index = 0; index < kinds.size(); index++) {
      Marks.Kind kind = kinds.get(index);
      if (kind.thread() == thread && kind.name().equals(name)) {
        kinds.set(index, site.equals(kind.site()) ? kind : new Marks.Kind(name, thread));
        return index;
      }
    }
    if (kinds.size() == MAX_KINDS) {
      return -1;
    }
    kinds.add(new Marks.Kind(name, thread, site.isEmpty() ? null : site));
    return kinds.size() - 1;
  }
}
