package dev.framelab.probes.sources.engine;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.recorder.wire.MarksMessage;
import dev.framelab.probes.recorder.wire.Notice;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameZones;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.MarkLedger;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Outline;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/** Reads each {@link MarksMessage}, and tells the run of it once its frame has come too. */
final class MarksDecoder {
  private final MarkLedger ledger;
  private final List<String> reserved;
  private final List<String> zoneNames = new ArrayList<>();
  private final List<String> counterNames = new ArrayList<>();
  private final List<String> threads = new ArrayList<>();
  private final Map<Integer, Lane> lanes = new HashMap<>();
  private final List<LaneZone> kinds = new ArrayList<>();
  private ByteBuffer copy = ByteBuffer.allocate(0);
  private boolean renamed;
  private @Nullable Reading waiting;

  /** One of the recorder's lanes. */
  private static final class Lane {
    final int thread;
    boolean shared;

    /** By the zone's id, its kind plus one. */
    int[] kinds = {};

    Lane(int thread) {
      this.thread = thread;
    }
  }

  private record LaneZone(int id, int thread) {}

  /** One frame's figures. */
  private static final class Reading {
    final long frame;
    final FrameZones.Builder zones = new FrameZones.Builder();
    final DoubleStream.Builder counters = DoubleStream.builder();
    long[] calls = {};
    long[] nanos = {};
    long summed;
    long untimed;
    boolean countersLost;

    Reading(long frame) {
      this.frame = frame;
    }

    void count(int kind, long moreCalls, long moreNanos) {
      if (kind >= calls.length) {
        calls = Arrays.copyOf(calls, 2 * kind + 1);
        nanos = Arrays.copyOf(nanos, calls.length);
      }
      calls[kind] += moreCalls;
      nanos[kind] += moreNanos;
    }

    FrameMarks marks() {
      List<FrameMarks.Total> totals =
          IntStream.range(0, calls.length)
              .filter(kind -> calls[kind] > 0)
              .mapToObj(kind -> new FrameMarks.Total(kind, calls[kind], Math.max(0, nanos[kind])))
              .toList();
      FrameMarks.Dropped dropped = new FrameMarks.Dropped(summed, untimed, countersLost);
      return new FrameMarks(frame, totals, counters.build().toArray(), dropped);
    }
  }

  MarksDecoder(MarkLedger ledger, Outline outline) {
    this.ledger = ledger;
    reserved = outline.threads().stream().map(Outline.Track::name).toList();
  }

  /** The names are kept even if the message's frame is dropped, since they are not sent again. */
  void read(DirectBuffer buffer, int index, int length) {
    if (copy.capacity() < length) {
      copy = ByteBuffer.allocate(length).order(ByteOrder.nativeOrder());
    }
    buffer.getBytes(index, copy.array(), 0, length);
    LongBuffer in = copy.asLongBuffer().limit(length / Long.BYTES);
    Reading reading = new Reading(in.get());
    Lane lane = new Lane(-1);
    while (in.hasRemaining()) {
      int tag = (int) in.get();
      switch (tag) {
        case MarksMessage.ZONE_NAME -> name(zoneNames, in);
        case MarksMessage.COUNTER_NAME -> name(counterNames, in);
        case MarksMessage.COUNTER -> reading.counters.add(Double.longBitsToDouble(in.get()));
        case MarksMessage.LOST -> {
          reading.untimed = in.get();
          reading.countersLost = in.get() != 0;
        }
        case MarksMessage.LANE -> lane = lane((int) in.get(), in.get() != 0, text(in));
        case MarksMessage.ZONES -> zones(lane, in, reading);
        case MarksMessage.SUM -> {
          int kind = kind(lane, (int) in.get());
          long calls = in.get();
          reading.count(kind, calls, in.get());
          reading.summed += calls;
        }
        default -> throw new IllegalStateException("No entry of a frame has the tag " + tag + ".");
      }
    }
    waiting = reading;
  }

  /** That frame has come. A message that waits for another belongs to a frame that was dropped. */
  void shown(long frame) {
    if (waiting != null && waiting.frame == frame) {
      if (renamed) {
        List<Marks.Kind> zones =
            kinds.stream().map(k -> new Marks.Kind(zoneNames.get(k.id), k.thread)).toList();
        ledger.named(new Marks.Names(List.copyOf(threads), zones, List.copyOf(counterNames)));
        renamed = false;
      }
      ledger.add(waiting.marks(), waiting.zones.build(frame));
    }
    waiting = null;
  }

  void misused(Notice.ZoneMisused m) {
    ledger.misused(
        m.index(), new Marks.Misuse(m.zone(), m.how(), m.thread(), m.site(), m.frame(), m.count()));
  }

  /**
   * A clock that is read just as a pause begins may seem to go back, so times are kept in range.
   */
  private void zones(Lane lane, LongBuffer in, Reading reading) {
    for (long left = in.get(); left > 0; left--) {
      int at = in.position();
      long word = in.get(at + MarksMessage.ID_AND_PROBES);
      int kind = kind(lane, (char) word);
      long start = in.get(at + MarksMessage.START);
      long end = Math.max(start, in.get(at + MarksMessage.END));
      long probes = Math.max(0, Math.min(end - start, word >> MarksMessage.ID_BITS));
      reading.zones.add(kind, start, end, probes);
      reading.count(kind, 1, in.get(at + MarksMessage.ADDED));
      in.position(at + MarksMessage.ZONE_LONGS);
    }
  }

  private int kind(Lane lane, int id) {
    if (id >= lane.kinds.length) {
      lane.kinds = Arrays.copyOf(lane.kinds, 2 * id + 1);
    }
    if (lane.kinds[id] == 0) {
      kinds.add(new LaneZone(id, lane.thread));
      lane.kinds[id] = kinds.size();
      renamed = true;
    }
    return lane.kinds[id] - 1;
  }

  private Lane lane(int index, boolean shared, String name) {
    Lane lane = lanes.get(index);
    if (lane == null) {
      lane = new Lane(threads.size());
      lanes.put(index, lane);
      threads.add(index == 0 ? reserved.get(HandOff.APPLICATION) : unique(name));
      renamed = true;
    }
    if (shared && !lane.shared) {
      lane.shared = true;
      threads.set(lane.thread, unique(name + " and others"));
      renamed = true;
    }
    return lane;
  }

  /** A game may give two threads one name, or the name of one of the engine's. */
  private String unique(String name) {
    String plain = name.isBlank() ? "unnamed" : name;
    String free = plain;
    for (int number = 2; threads.contains(free) || reserved.contains(free); number++) {
      free = plain + " (" + number + ")";
    }
    return free;
  }

  private void name(List<String> names, LongBuffer in) {
    long id = in.get();
    String name = text(in);
    if (id == names.size()) {
      names.add(name);
      renamed = true;
    }
  }

  private static String text(LongBuffer in) {
    StringBuilder text = new StringBuilder();
    for (long left = in.get(); left > 0; left--) {
      text.append((char) in.get());
    }
    return Figures.cut(text.toString(), MarksMessage.MAX_CHARS);
  }
}
