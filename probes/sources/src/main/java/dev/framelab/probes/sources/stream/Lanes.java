package dev.framelab.probes.sources.stream;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.agrona.concurrent.AtomicBuffer;
import org.jspecify.annotations.Nullable;

/** Reads the rings of all the program's threads as one sequence, in the order of time. */
final class Lanes {
  /** A writer learns of the room that it has after this many slots, and when its ring is empty. */
  private static final int SLOTS_A_REPORT = 1024;

  private final AtomicBuffer stream;
  private final Clock clock;
  private final List<Lane> lanes = new ArrayList<>();
  private final List<Lane> busy = new ArrayList<>();

  private final class Lane {
    final int index;
    final int ring;
    final int slots;
    Event.Strand thread;
    int read;
    int reported;

    /** How far the lane had been written at the first look, and at the second. */
    int due;

    int available;
    long nanos;
    @Nullable Event next;
    int nextSlots;

    Lane(int index, Layout layout) {
      this.index = index;
      ring = layout.ring(index);
      slots = layout.slots(index);
      thread = new Event.Strand(-1L - index, index, "");
    }

    int written() {
      int written = stream.getIntVolatile(Layout.lane(index) + Layout.LANE_WRITTEN);
      if (written - read < 0 || written - read > slots) {
        throw Unreadable.damaged("a thread claims more records than its ring holds");
      }
      return written;
    }

    int slot(int position) {
      return ring + (position & (slots - 1)) * Layout.SLOT_BYTES;
    }

    /** Null if the lane has nothing more for now. */
    @Nullable Event peek() {
      if (next == null && available - read > 0) {
        next = decode();
      }
      return next;
    }

    void advance() {
      next = null;
      read += nextSlots;
      if (read - reported >= SLOTS_A_REPORT || read == available) {
        reported = read;
        stream.putIntRelease(Layout.lane(index) + Layout.LANE_READ, read);
      }
    }

    private Event decode() {
      int at = slot(read);
      long head = stream.getLong(at);
      long ticks = stream.getLong(at + 8);
      long a = stream.getLong(at + 16);
      long b = stream.getLong(at + 24);
      nextSlots = 1 + (int) (head >> 8 & 0xFF);
      if (head >>> 48 != Layout.check(head, ticks, a, b, read) || nextSlots > available - read) {
        throw Unreadable.damaged("a record does not match its checksum");
      }
      Event.Type type = Event.Type.of((int) (head & 0xFF));
      nanos = clock.nanos(ticks, nanos);
      if (type.isSpan()) {
        a = a == 0 ? nanos : Math.min(nanos, clock.nanos(a, 0));
      }
      List<String> texts = nextSlots == 1 ? List.of() : texts();
      if (type == Event.Type.THREAD) {
        thread = strand(a, texts.isEmpty() ? "" : texts.get(0));
      }
      return new Event(type, thread, (int) (head >> 16), nanos, a, b, texts);
    }

    private List<String> texts() {
      byte[] bytes = new byte[(nextSlots - 1) * Layout.SLOT_BYTES];
      for (int i = 1; i < nextSlots; i++) {
        stream.getBytes(slot(read + i), bytes, (i - 1) * Layout.SLOT_BYTES, Layout.SLOT_BYTES);
      }
      return Texts.decode(bytes);
    }

    /** A thread has a lane in each DLL that it runs in. */
    private Event.Strand strand(long id, String name) {
      List<Lane> own = lanes.stream().filter(lane -> lane.thread.id() == id).toList();
      Event.Strand known = own.isEmpty() ? new Event.Strand(id, index, "") : own.get(0).thread;
      Event.Strand named = name.isBlank() ? known : new Event.Strand(id, known.lane(), name);
      own.forEach(lane -> lane.thread = named);
      return named;
    }
  }

  Lanes(AtomicBuffer stream, Layout layout, Clock clock) {
    this.stream = stream;
    this.clock = clock;
    for (int index = 0; index < Layout.LANES; index++) {
      lanes.add(new Lane(index, layout));
    }
  }

  /**
   * Passes on what has been written, and says whether there was anything.
   *
   * <p>It looks at the lanes twice. Whatever led to a record that the first look found had been
   * written by the second, so no effect is passed on ahead of its cause.
   */
  boolean read(Consumer<Event> events) {
    int owing = 0;
    for (Lane lane : lanes) {
      lane.due = lane.written();
      owing += lane.due == lane.read ? 0 : 1;
    }
    busy.clear();
    for (Lane lane : lanes) {
      lane.available = lane.written();
      if (lane.available - lane.due < 0) {
        throw Unreadable.damaged("a thread took back its records");
      } else if (lane.available != lane.read) {
        busy.add(lane);
      }
    }
    boolean any = owing > 0;
    while (owing > 0) {
      Lane lane = earliest();
      events.accept(requireNonNull(lane.next));
      boolean owed = lane.due - lane.read > 0;
      lane.advance();
      owing -= owed && lane.due - lane.read <= 0 ? 1 : 0;
    }
    return any;
  }

  private Lane earliest() {
    Lane earliest = null;
    for (int i = 0; i < busy.size(); i++) {
      Lane lane = busy.get(i);
      if (lane.peek() != null && (earliest == null || lane.nanos < earliest.nanos)) {
        earliest = lane;
      }
    }
    return requireNonNull(earliest);
  }
}
