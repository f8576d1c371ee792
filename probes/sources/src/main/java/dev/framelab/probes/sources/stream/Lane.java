package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.List;
import java.util.function.UnaryOperator;
import org.agrona.concurrent.AtomicBuffer;

/** Reads one thread's ring, and checks each record. Positions count slots, and wrap round. */
final class Lane {
  /** So many slots are copied at a time, which is quicker than reading the mapping word by word. */
  private static final int BATCH = 256;

  private static final int WORDS = Layout.SLOT_BYTES / Long.BYTES;

  /** The record that is next, once {@link #lookAgain} or {@link #advance} has said there is one. */
  final Event event;

  private final AtomicBuffer stream;
  private final LongBuffer ring;
  private final int index;
  private final int slots;
  private final Clock clock;
  private final UnaryOperator<Event.Strand> threads;
  private final long[] batch = new long[BATCH * WORDS];
  private int batchStart;
  private int batchSlots;
  private int read;
  private int eventSlots;

  /** How far the lane had been written at the first look. */
  private int due;

  private int available;

  Lane(
      AtomicBuffer stream,
      Layout layout,
      int index,
      Clock clock,
      UnaryOperator<Event.Strand> threads) {
    this.stream = stream;
    this.index = index;
    this.clock = clock;
    this.threads = threads;
    slots = layout.slots(index);
    ring =
        stream
            .byteBuffer()
            .slice(layout.ring(index), slots * Layout.SLOT_BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asLongBuffer();
    event = new Event(new Event.Strand(-1L - index, index, ""));
  }

  boolean lookFirst() {
    due = written(read);
    return owes();
  }

  boolean lookAgain() {
    available = written(due);
    return eventSlots > 0 || decode();
  }

  /** Whether some of what the first look found has not been passed on yet. */
  boolean owes() {
    return due - read > 0;
  }

  boolean advance() {
    read += eventSlots;
    eventSlots = 0;
    return decode();
  }

  private int written(int least) {
    int written = stream.getIntVolatile(Layout.lane(index) + Layout.LANE_WRITTEN);
    if (written - least < 0 || Integer.compareUnsigned(written - read, slots) > 0) {
      throw Unreadable.damaged("a thread's count of records cannot be right");
    }
    return written;
  }

  private boolean decode() {
    if (read - batchStart >= batchSlots || available - read <= 0) {
      stream.putIntRelease(Layout.lane(index) + Layout.LANE_READ, read);
      if (available - read <= 0) {
        return false;
      }
      int first = read & (slots - 1);
      batchStart = read;
      batchSlots = Math.min(BATCH, Math.min(available - read, slots - first));
      ring.get(first * WORDS, batch, 0, batchSlots * WORDS);
    }
    int at = (read - batchStart) * WORDS;
    long head = batch[at];
    long ticks = batch[at + 1];
    event.a = batch[at + 2];
    event.b = batch[at + 3];
    eventSlots = 1 + (int) ((head >> 8) & 0xFF);
    if (head >>> 48 != Layout.check(head, ticks, event.a, event.b, read)
        || eventSlots > available - read) {
      throw Unreadable.damaged("a record does not match its checksum");
    }
    RecordType type = RecordType.withNumber((int) (head & 0xFF));
    if (type == null) {
      throw Unreadable.damaged("no record has the number " + (head & 0xFF));
    }
    event.type = type;
    event.place = (int) (head >> 16);
    event.nanos = clock.nanos(ticks, event.nanos);
    event.texts = eventSlots == 1 ? List.of() : texts();
    if (event.type.isSpan()) {
      event.a = event.a == 0 ? event.nanos : Math.min(event.nanos, clock.nanos(event.a, 0));
    } else if (event.type == RecordType.THREAD) {
      event.thread = threads.apply(new Event.Strand(event.a, index, event.text(0)));
    }
    return true;
  }

  private List<String> texts() {
    ByteBuffer bytes =
        ByteBuffer.allocate((eventSlots - 1) * Layout.SLOT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (int word = (read + 1) * WORDS; bytes.hasRemaining(); word++) {
      bytes.putLong(ring.get(word & (slots * WORDS - 1)));
    }
    return Texts.decode(bytes.array());
  }
}
