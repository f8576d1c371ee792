package dev.framelab.engine.backend;

import dev.framelab.engine.limits.Limits;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * What one window has seen of the keyboard and the mouse. Every change of the held keys is written
 * down, so that a reader misses no tap, however seldom it looks. One thread at a time writes. Any
 * thread may read, even in another process, since the log is only words in a buffer:
 *
 * <pre>
 * 0  how many changes there have been
 * 1  the mouse's place
 * 2  whether it is over the picture
 * 3  the sum of the wheel's turns
 * 4… a ring of changes, each the keys then held, the mouse's place and the time
 * </pre>
 */
public final class InputLog {
  private static final int COUNT = 0;
  private static final int PLACE = 1;
  private static final int OVER = 2;
  private static final int WHEEL = 3;
  private static final int RING = 4;
  private static final int WORDS_IN_CHANGE = 3;

  /** The spare changes are those that the writer may replace while a reader is catching up. */
  private static final int CHANGES = Limits.KEY_CHANGES + 16;

  public static final int BYTES = (RING + CHANGES * WORDS_IN_CHANGE) * Long.BYTES;

  private static final VarHandle WORDS =
      MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

  private final ByteBuffer buffer;

  public InputLog() {
    this(ByteBuffer.allocateDirect(BYTES));
    set(COUNT, 0); // The first write allocates as it links, and that must not happen in a frame.
  }

  /** A log in memory that a host shares. A buffer of zeros is an empty log. */
  public InputLog(ByteBuffer buffer) {
    this.buffer = buffer;
  }

  /**
   * Records that these keys are held, and no others. A key's auto-repeat thus changes nothing.
   *
   * @param keys a {@link KeyMask}
   * @param micros since when, by the wall clock; or 0 if the reader is to take its own time
   */
  public void hold(long keys, long micros) {
    if (keys != keys()) {
      long change = changes();
      set(start(change), keys);
      set(start(change) + 1, place());
      set(start(change) + 2, micros);
      set(COUNT, change + 1); // This comes last, so a reader never sees half a change.
    }
  }

  /** Records the mouse's place, from -1 to 1 across the picture and up it. */
  public void point(float x, float y, boolean over) {
    set(PLACE, (long) Float.floatToIntBits(x) << 32 | (Float.floatToIntBits(y) & 0xFFFF_FFFFL));
    set(OVER, over ? 1 : 0);
  }

  public void scroll(double notches) {
    set(WHEEL, Double.doubleToLongBits(wheel() + notches));
  }

  public long changes() {
    return get(COUNT);
  }

  /** Returns the keys that are held now. */
  public long keys() {
    long changes = changes();
    return changes == 0 ? 0 : keysAfter(changes - 1);
  }

  /** Changes are numbered from 0, and the newest {@link Limits#KEY_CHANGES} are kept. */
  public long keysAfter(long change) {
    return get(start(change));
  }

  public long placeAt(long change) {
    return get(start(change) + 1);
  }

  public long microsAt(long change) {
    return get(start(change) + 2);
  }

  /** A place is one word, so that its {@link #x} and its {@link #y} always belong together. */
  public long place() {
    return get(PLACE);
  }

  public static float x(long place) {
    return Float.intBitsToFloat((int) (place >> 32));
  }

  public static float y(long place) {
    return Float.intBitsToFloat((int) place);
  }

  public boolean isOver() {
    return get(OVER) != 0;
  }

  public double wheel() {
    return Double.longBitsToDouble(get(WHEEL));
  }

  private static int start(long change) {
    return RING + (int) (change % CHANGES) * WORDS_IN_CHANGE;
  }

  private long get(int word) {
    return (long) WORDS.getVolatile(buffer, word * Long.BYTES);
  }

  private void set(int word, long value) {
    WORDS.setVolatile(buffer, word * Long.BYTES, value);
  }
}
