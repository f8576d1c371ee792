package dev.framelab.probes.agent.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.jvm.RunClock;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The program's end of an event stream. Any thread may use it. Its ticks are the clock's. */
public final class EventStream {
  private static final int MAX_LINE = 0xFFFF;
  private static final int OPAQUE = 0xFF00_0000;

  final Mapping mapping;

  /** The time of the last record that other threads' pairs must come after. */
  volatile long latestTicks;

  /** From when a ring was full, until a frame ends with room in all of them. */
  volatile boolean dropping;

  private final FileChannel channel;
  private final RunClock clock;
  private final Lane[] lanes = new Lane[Layout.LANES];
  private final ThreadLocal<Lane> own = ThreadLocal.withInitial(this::takeLane);
  private final Map<String, Integer> texts = new HashMap<>();
  private volatile boolean abandoned;
  private volatile int frames;

  private EventStream(FileChannel channel, RunClock clock) throws IOException {
    this.channel = channel;
    this.clock = clock;
    mapping =
        new Mapping(
            channel
                .map(FileChannel.MapMode.READ_WRITE, 0, channel.size())
                .order(ByteOrder.LITTLE_ENDIAN));
    Arrays.setAll(lanes, index -> new Lane(this, index));
  }

  /** Throws unless that is the stream of a living FrameLab, and no program has had it. */
  public static EventStream claim(Path path, RunClock clock) throws IOException {
    FileChannel channel = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
    if (channel.size() > Layout.RINGS_AT
        && channel.tryLock(Layout.PROGRAM_BYTE, 1, false) != null) {
      EventStream stream = new EventStream(channel, clock);
      ByteBuffer head = stream.mapping.bytes();
      if (head.getLong(Layout.MAGIC_AT) == Layout.MAGIC
          && head.getInt(Layout.OWNER) == 0
          && stream.isFrameLabAlive()) {
        stream.introduce();
        return stream;
      }
    }
    channel.close();
    throw new IOException("The stream is not open to this program.");
  }

  /** Lets FrameLab start reading. */
  public void ready() {
    raise(Layout.READY | Layout.CAN_QUIT);
  }

  /** The calling thread's. */
  public Lane lane() {
    return own.get();
  }

  public RunClock clock() {
    return clock;
  }

  /** The number of the frame that is being made. */
  public int frame() {
    return frames;
  }

  /** Whether FrameLab is measuring, and would rather have the program wait than lose a frame. */
  public boolean isPatient() {
    return mapping.acquire(Layout.PATIENT) != 0 && !abandoned;
  }

  /** A number that FrameLab writes into the head, by its offset in {@link Layout}. */
  public int read(int offset) {
    return mapping.acquire(offset);
  }

  public int request() {
    return read(Layout.REQUEST);
  }

  /** The value that FrameLab gave an option, or an empty one. */
  public String option(String key) {
    String all =
        UTF_8.decode(mapping.bytes().slice(Layout.OPTIONS_AT, Layout.OPTIONS_BYTES)).toString();
    for (String line : all.substring(0, Math.max(0, all.indexOf(0))).split("\n", -1)) {
      if (line.startsWith(key + "=")) {
        return line.substring(key.length() + 1);
      }
    }
    return "";
  }

  /** Sets bits of {@link Layout#FLAGS}. */
  public void raise(int flags) {
    mapping.raise(Layout.FLAGS, flags);
  }

  /** Gives the frame that is being made a bit of {@link Layout#FRAME_FLAGS}. */
  public void flagFrame(int flags) {
    mapping.raise(Layout.FRAME_FLAGS, flags);
  }

  /** Fills one of the head's names, such as {@link Layout#RENDERER}. */
  public void describe(int offset, String text) {
    mapping.putText(offset, Layout.TEXT_BYTES, text);
  }

  /** The id of the name of a file, a zone or a counter. It is 0 once the table is full. */
  public synchronized int text(String text) {
    Integer id = texts.get(text);
    if (id == null && texts.size() + 1 < Layout.TEXTS) {
      id = texts.size() + 1;
      texts.put(text, id);
      describe(Layout.TEXTS_AT + id * Layout.TEXT_BYTES, text);
    }
    return id == null ? 0 : id;
  }

  /** A file and a line, as a record holds them. */
  public int place(String file, int line) {
    return text(file) | (line < 0 || line > MAX_LINE ? 0 : line << 16);
  }

  /** Whether FrameLab has taken the last picture. */
  public boolean wantsPicture() {
    return mapping.acquire(Layout.PICTURE_STATE) == 0;
  }

  /**
   * Hands over a frame's picture, as 0xAARRGGBB with its bottom row first. A large one is thinned.
   */
  public void picture(int frame, IntBuffer pixels, int width, int height) {
    int step = (Math.max(width, height) + Layout.PICTURE_SIDE - 1) / Layout.PICTURE_SIDE;
    int columns = Math.max(1, width / step);
    int rows = Math.max(1, height / step);
    ByteBuffer bytes = mapping.bytes();
    IntBuffer picture =
        bytes
            .slice(Layout.PICTURE_AT, Integer.BYTES * columns * rows)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asIntBuffer();
    int[] line = new int[width];
    for (int row = 0; row < rows; row++) {
      pixels.get(row * step * width, line);
      for (int column = 0; column < columns; column++) {
        line[column] = line[column * step] | OPAQUE;
      }
      picture.put(line, 0, columns);
    }
    bytes
        .putInt(Layout.PICTURE_FRAME, frame)
        .putInt(Layout.PICTURE_WIDTH, columns)
        .putInt(Layout.PICTURE_HEIGHT, rows)
        .putInt(Layout.WINDOW_WIDTH, width)
        .putInt(Layout.WINDOW_HEIGHT, height);
    mapping.release(Layout.PICTURE_STATE, Layout.PAINTED);
  }

  /** The thread that presents calls it, with the time at which the present began. */
  public void endFrame(Lane lane, long presentStart) {
    int number = frames;
    if (dropping && hasRoomEverywhere()) {
      dropping = false;
      flagFrame(Layout.LOST);
    }
    if (!dropping) {
      long flags = mapping.exchange(Layout.FRAME_FLAGS, 0);
      lane.write(RecordType.FRAME, 0, presentStart, Integer.toUnsignedLong(number) | flags << 32);
    }
    frames = number + 1;
    mapping.release(Layout.FRAMES, number + 1);
  }

  /** Only a thread that is never interrupted may ask, since that would close the file. */
  public boolean isFrameLabAlive() {
    try (FileLock lock = channel.tryLock(Layout.WORKBENCH_BYTE, 1, false)) {
      return lock == null;
    } catch (IOException e) {
      return false;
    }
  }

  /** Nobody reads any more, so nobody waits for room. */
  public void abandon() {
    abandoned = true;
  }

  public boolean isAbandoned() {
    return abandoned;
  }

  private void introduce() {
    mapping.release(Layout.OWNER, (int) ProcessHandle.current().pid());
    mapping
        .bytes()
        .putInt(Layout.WRITER_VERSION, Layout.VERSION)
        .putInt(Layout.BUILD, Layout.JAVA)
        .putLong(Layout.TICKS_PER_SECOND, 1_000_000_000);
    describe(Layout.SYSTEM, System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    describe(Layout.COMPILER, System.getProperty("java.vm.name") + " " + Runtime.version());
    mapping.putText(Layout.PROGRAM, Layout.LANES_AT - Layout.PROGRAM, ProgramName.ofThisJvm());
  }

  private boolean hasRoomEverywhere() {
    for (Lane lane : lanes) {
      if (!lane.isMostlyEmpty()) {
        return false;
      }
    }
    return true;
  }

  private synchronized Lane takeLane() {
    for (Lane lane : lanes) {
      if (lane.take()) {
        return lane;
      }
    }
    raise(Layout.THREADS_LOST);
    return new Lane(this, Lane.NOWHERE);
  }
}
