package dev.framelab.probes.sources.stream;

import org.agrona.concurrent.AtomicBuffer;

/**
 * Where everything lies in a stream's file. It mirrors {@code Stream} in framelab.h, and
 * docs/event-stream.md says what each part means.
 *
 * <pre>
 * | head | 64 lanes' counters | 4,096 texts | a picture | missed counts | ring 0 | ring 1 | … |
 * </pre>
 *
 * @param wideSlots the size of the first few rings, which go to the first threads that write
 * @param narrowSlots the size of the others. Both are powers of two
 */
record Layout(int wideSlots, int narrowSlots) {
  /** A wide ring holds half a second of 10,000 pairs a frame. The file has 164 MiB. */
  static final Layout USUAL = new Layout(1 << 20, 1 << 14);

  static final long MAGIC = 0x4D41455254534C46L;
  static final int VERSION = 1;

  static final int MAGIC_AT = 0;
  static final int VERSION_AT = 8;
  static final int PATIENT = 12;
  static final int REQUEST = 16;
  static final int OWNER = 64;
  static final int WRITER_VERSION = 68;
  static final int FLAGS = 72;
  static final int BUILD = 76;
  static final int TICKS_PER_SECOND = 80;
  static final int FIRST_TICKS = 88;
  static final int FRAMES = 100;
  static final int FRAME_FLAGS = 104;
  static final int PICTURE_STATE = 128;
  static final int PICTURE_FRAME = 132;
  static final int PICTURE_WIDTH = 136;
  static final int PICTURE_HEIGHT = 140;
  static final int WINDOW_WIDTH = 144;
  static final int WINDOW_HEIGHT = 148;
  static final int SYSTEM = 256;
  static final int COMPILER = 512;
  static final int API = 768;
  static final int RENDERER = 1024;
  static final int PROGRAM = 1280;

  static final int LANES_AT = 4096;
  static final int LANES = 64;
  static final int LANE_BYTES = 128;
  static final int LANE_OFFSET = 0;
  static final int LANE_SLOTS = 4;
  static final int LANE_WRITTEN = 12;
  static final int LANE_READ = 64;

  static final int TEXTS_AT = LANES_AT + LANES * LANE_BYTES;
  static final int TEXTS = 4096;
  static final int TEXT_BYTES = 256;

  static final int PICTURE_AT = TEXTS_AT + TEXTS * TEXT_BYTES;
  static final int PICTURE_SIDE = 1024;

  static final int MISSED_AT = PICTURE_AT + PICTURE_SIDE * PICTURE_SIDE * Integer.BYTES;
  static final int MISSED = 32_768;
  static final int MISSED_BYTES = 24;

  static final int RINGS_AT = MISSED_AT + MISSED * MISSED_BYTES;
  static final int SLOT_BYTES = 32;

  /** Each side locks one byte past the file's end, which tells the other that it lives. */
  static final long WORKBENCH_BYTE = 0x7FFFFF00;

  static final long PROGRAM_BYTE = 0x7FFFFF10;

  /** The values of {@link #REQUEST}. */
  static final int QUIT = 1;

  static final int STOP_WRITING = 2;

  /** The bits of {@link #FLAGS}. */
  static final int READY = 1;

  static final int EXITED = 2;
  static final int CAN_QUIT = 4;
  static final int ASSETS_LOST = 8;
  static final int THREADS_LOST = 16;

  /** The bits of {@link #FRAME_FLAGS}, which each frame's record takes over. */
  static final int LOST = 1;

  static final int PAUSED = 2;

  /** The value of {@link #PICTURE_STATE} when there is a picture to take. */
  static final int PAINTED = 2;

  private static final int WIDE_LANES = 4;

  static int lane(int index) {
    return LANES_AT + index * LANE_BYTES;
  }

  /**
   * The 16 bits that prove a record whole. Its position counts every slot that its lane has had.
   */
  static long check(long head, long ticks, long a, long b, int position) {
    long sum = (head << 16 >>> 16) + ticks + 3 * a + 5 * b + Integer.toUnsignedLong(position);
    return (sum * 0x9E3779B97F4A7C15L) >>> 48;
  }

  int slots(int lane) {
    return lane < WIDE_LANES ? wideSlots : narrowSlots;
  }

  int ring(int lane) {
    int wide = Math.min(lane, WIDE_LANES);
    return RINGS_AT + SLOT_BYTES * (wide * wideSlots + (lane - wide) * narrowSlots);
  }

  int bytes() {
    return ring(LANES);
  }

  /** Writes FrameLab's side of the head. A patient program waits when a ring is full. */
  void prepare(AtomicBuffer stream, boolean patient) {
    stream.putLong(MAGIC_AT, MAGIC);
    stream.putInt(VERSION_AT, VERSION);
    stream.putInt(PATIENT, patient ? 1 : 0);
    for (int index = 0; index < LANES; index++) {
      stream.putInt(lane(index) + LANE_OFFSET, ring(index));
      stream.putInt(lane(index) + LANE_SLOTS, slots(index));
    }
  }
}
