package dev.framelab.probes.agent.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.common.stream.Codes;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One thread's ring. Only that thread writes to it. A record with no text allocates nothing. */
public final class Lane {
  /** The index of the lane of a thread for which none was left. It keeps nothing. */
  static final int NOWHERE = -1;

  private static final int MAX_TEXT_SLOTS = 255;
  private static final long WAIT_NANOS = 200_000;
  private static final byte[] NO_TEXT = {};

  private final EventStream stream;
  private final Mapping mapping;
  private final ByteBuffer bytes;
  private final int counters;
  private final int ring;
  private final int slots;
  private @Nullable Thread writer;
  private int written;

  /** How far FrameLab had read at the last look. */
  private int read;

  private long ticks;

  Lane(EventStream stream, int index) {
    this.stream = stream;
    mapping = stream.mapping;
    bytes = mapping.bytes();
    counters = Layout.lane(index);
    ring = index == NOWHERE ? 0 : bytes.getInt(counters + Layout.LANE_OFFSET);
    slots = index == NOWHERE ? 0 : bytes.getInt(counters + Layout.LANE_SLOTS);
  }

  /** Writes a record with the present time. The place is from {@link EventStream#place}, or 0. */
  public void write(RecordType type, int place, long a, long b) {
    put(type, place, now(type), a, b, NO_TEXT);
  }

  /** The same, with up to three texts. Together they are cut at 8,000 bytes or so. */
  public void write(RecordType type, int place, long a, long b, String... texts) {
    put(type, place, now(type), a, b, (String.join("\0", texts) + "\0").getBytes(UTF_8));
  }

  /** Reading the clock would cost more than all the rest, and a pair needs only its order. */
  public void pair(long mesh, long program) {
    put(RecordType.PAIR, 0, Math.max(ticks, stream.latestTicks + 1), mesh, program, NO_TEXT);
  }

  /** A figure from {@link Codes}, of the frame that is being made or one so many before it. */
  public void figure(int code, long value, int framesAgo) {
    long at = Math.max(ticks, stream.latestTicks + 1);
    put(RecordType.FIGURE, 0, at, value, code | (long) framesAgo << 32, NO_TEXT);
  }

  /** Gives the lane to the calling thread, unless a living one has it. */
  @SuppressWarnings("deprecation") // Java 17 has no other way to ask for a thread's id.
  boolean take() {
    if (writer != null && writer.isAlive()) {
      return false;
    }
    Thread thread = Thread.currentThread();
    writer = thread;
    write(RecordType.THREAD, 0, thread.getId(), 0, thread.getName());
    return true;
  }

  /** Any thread may ask. */
  public boolean isMostlyEmpty() {
    return mapping.acquire(counters + Layout.LANE_WRITTEN)
            - mapping.acquire(counters + Layout.LANE_READ)
        <= slots / 4;
  }

  private long now(RecordType type) {
    long now = Math.max(ticks, stream.clock().now());
    if (type == RecordType.FRAME || type.outlivesFrame()) {
      stream.latestTicks = now;
    }
    return now;
  }

  private void put(RecordType type, int place, long time, long a, long b, byte[] text) {
    int textSlots =
        Math.min(MAX_TEXT_SLOTS, (text.length + Layout.SLOT_BYTES - 1) / Layout.SLOT_BYTES);
    // An eighth of the ring is kept for the records that matter beyond their frame.
    boolean plainRoom = written - read + textSlots < slots - slots / 8 && !stream.dropping;
    if (!plainRoom && !findRoom(type, 1 + textSlots)) {
      return;
    }
    long head = type.number() | textSlots << 8 | Integer.toUnsignedLong(place) << 16;
    int at = offsetOf(written);
    bytes.putLong(at, head | Layout.check(head, time, a, b, written) << 48);
    bytes.putLong(at + 8, time);
    bytes.putLong(at + 16, a);
    bytes.putLong(at + 24, b);
    if (textSlots > 0) {
      putText(Arrays.copyOf(text, textSlots * Layout.SLOT_BYTES));
    }
    ticks = time;
    written += 1 + textSlots;
    mapping.release(counters + Layout.LANE_WRITTEN, written);
  }

  private void putText(byte[] padded) {
    for (int slot = 0; slot * Layout.SLOT_BYTES < padded.length; slot++) {
      bytes.put(offsetOf(written + 1 + slot), padded, slot * Layout.SLOT_BYTES, Layout.SLOT_BYTES);
    }
  }

  private boolean findRoom(RecordType type, int needed) {
    boolean vital = type.outlivesFrame();
    if (slots == 0 || (stream.dropping && !vital)) {
      return false;
    }
    int limit = vital ? slots : slots - slots / 8;
    while (true) {
      read = mapping.acquire(counters + Layout.LANE_READ);
      if (written - read + needed <= limit) {
        return true;
      } else if (!stream.isPatient()) {
        stream.dropping = true;
        stream.flagFrame(Layout.LOST);
        stream.raise(vital ? Layout.ASSETS_LOST : 0);
        return false;
      }
      stream.flagFrame(Layout.PAUSED);
      LockSupport.parkNanos(WAIT_NANOS);
    }
  }

  private int offsetOf(int position) {
    return ring + (position & (slots - 1)) * Layout.SLOT_BYTES;
  }
}
