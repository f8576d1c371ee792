package dev.framelab.probes.recorder;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.recorder.wire.FrameMessage;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.agrona.MutableDirectBuffer;

/** Times one engine thread's phases and counts its allocation. Only that thread may call it. */
@SuppressWarnings("EnumOrdinal") // The frame path cannot afford boxed map values.
final class ThreadMeter {
  private static final com.sun.management.ThreadMXBean THREADS =
      (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int NONE = -1;

  private final long[] starts = new long[FrameMessage.PHASES];
  private final long[] nanos = new long[FrameMessage.PHASES];
  private int current = NONE;
  private long since;
  private long bytesAtStart;

  ThreadMeter() {
    Arrays.fill(starts, NONE);
  }

  /** Bytes that the calling thread has allocated in its life, or -1 if the JVM does not count. */
  static long allocated() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  void begin(Phase phase, long now) {
    end(now);
    current = phase.ordinal();
    since = now;
    if (starts[current] == NONE) {
      starts[current] = now;
    }
  }

  void end(long now) {
    if (current != NONE) {
      nanos[current] += now - since;
    }
    current = NONE;
  }

  /** Forgets what came before the first frame. */
  void reset() {
    forgetTimes();
    bytesAtStart = allocated();
  }

  void forgetTimes() {
    Arrays.fill(starts, NONE);
    Arrays.fill(nanos, 0);
    current = NONE;
  }

  /** Returns the phase's time in this frame, up to the last call of {@link #end}. */
  long nanos(Phase phase) {
    return nanos[phase.ordinal()];
  }

  /** Leaves out bytes that the probes allocated on this thread. */
  void excuse(long bytes) {
    bytesAtStart += bytes;
  }

  /** Moves this thread's part of a frame into its message, and starts on the next frame. */
  void takeInto(MutableDirectBuffer message, int bytesField) {
    for (int phase = 0; phase < starts.length; phase++) {
      message.putLong(FrameMessage.phaseStart(phase), starts[phase]);
      message.putLong(FrameMessage.phaseNanos(phase), nanos[phase]);
    }
    forgetTimes();
    long bytes = allocated();
    message.putLong(bytesField, bytes < 0 ? -1 : bytes - bytesAtStart);
    bytesAtStart = bytes;
  }
}
