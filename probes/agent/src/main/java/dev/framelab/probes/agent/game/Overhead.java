package dev.framelab.probes.agent.game;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** Adds up the time and the heap bytes that the agent takes on the thread that presents. */
public final class Overhead {
  private final BooleanSupplier onFrameThread;
  private volatile LongSupplier allocated = () -> 0;
  private int depth;
  private long nanos;
  private long bytes;

  Overhead(BooleanSupplier onFrameThread) {
    this.onFrameThread = onFrameThread;
  }

  /** Takes a reading of all that the calling thread has allocated. Until then, no bytes count. */
  public void countBytesWith(LongSupplier reading) {
    allocated = reading;
  }

  /** Any thread may call it, and must then call {@link #end}. Such pairs may nest. */
  public void begin() {
    if (onFrameThread.getAsBoolean() && depth++ == 0) {
      nanos -= System.nanoTime();
      bytes -= allocated.getAsLong();
    }
  }

  public void end() {
    if (onFrameThread.getAsBoolean() && --depth == 0) {
      nanos += System.nanoTime();
      bytes += allocated.getAsLong();
    }
  }

  /** The total so far. */
  public long nanos() {
    return nanos;
  }

  /** The total so far. */
  public long bytes() {
    return bytes;
  }
}
