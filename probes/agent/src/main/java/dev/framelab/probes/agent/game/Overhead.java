package dev.framelab.probes.agent.game;

import dev.framelab.probes.agent.hook.FirstCalls;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Adds up the time and the heap bytes that the agent takes on the thread that presents. */
public final class Overhead implements FirstCalls.Account {
  private final BooleanSupplier onFrameThread;
  private final LongSupplier clock;
  private LongSupplier allocated = () -> 0;

  /** The thread that is between a begin and its end. */
  private @Nullable Thread inside;

  private int depth;
  private long since;
  private long nanos;
  private long bytesAtBegin;
  private long bytes;

  /** The clock is the run's, so time for which it is stopped does not count. */
  Overhead(BooleanSupplier onFrameThread, LongSupplier clock) {
    this.onFrameThread = onFrameThread;
    this.clock = clock;
  }

  /** Takes a reading of all that the calling thread has allocated. Until then, no bytes count. */
  public void countBytesWith(LongSupplier reading) {
    allocated = reading;
    bytesAtBegin = reading.getAsLong();
  }

  /** Any thread may call it, and must then call {@link #end}. Such pairs may nest. */
  @Override
  public void begin() {
    if (isInside()) {
      depth++;
    } else if (onFrameThread.getAsBoolean()) {
      inside = Thread.currentThread();
      depth = 1;
      since = clock.getAsLong();
      bytesAtBegin = allocated.getAsLong();
    }
  }

  @Override
  public void end() {
    if (isInside() && --depth == 0) {
      inside = null;
      nanos += clock.getAsLong() - since;
      bytes += allocated.getAsLong() - bytesAtBegin;
    }
  }

  /** The total so far. */
  public long nanos() {
    return isInside() ? nanos + clock.getAsLong() - since : nanos;
  }

  /** A count that rises with all that the game itself allocates on the calling thread. */
  public long gamesBytes() {
    return (isInside() ? bytesAtBegin : allocated.getAsLong()) - bytes;
  }

  private boolean isInside() {
    return Thread.currentThread().equals(inside);
  }
}
