package dev.framelab.probes.recorder;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.jvm.Allocated;
import dev.framelab.probes.jvm.CpuClock;
import dev.framelab.probes.jvm.WorkClock;
import dev.framelab.probes.recorder.wire.FrameMessage;
import java.util.Arrays;
import org.agrona.MutableDirectBuffer;

/**
 * Times one engine thread's phases and counts its allocation. Only that thread may call it, unless
 * a method says otherwise.
 */
@SuppressWarnings("EnumOrdinal") // The frame path cannot afford boxed map values.
final class ThreadMeter {
  private static final int NONE = -1;

  final WorkClock work;
  private final long[] starts = new long[FrameMessage.PHASES];
  private final long[] nanos = new long[FrameMessage.PHASES];
  private final long[] probeNanos = new long[FrameMessage.PHASES];
  private int current = NONE;
  private long since;

  /** All the bytes that were the probes' or a load's, and so not the game's. */
  private long bytesExcused;

  private long bytesAtStart;
  private int probeDepth;
  private long probeSince;
  private long bytesAtProbe;
  private long allProbeNanos;
  private int loadDepth;
  private long bytesAtLoad;
  private long loadBytes;

  ThreadMeter() {
    this(CpuClock.open(ThreadCycles::open));
  }

  ThreadMeter(CpuClock cpu) {
    work = new WorkClock(cpu);
    Arrays.fill(starts, NONE);
  }

  void begin(Phase phase, long now) {
    endPhase(now);
    work.setWorking(!phase.isWait(), now);
    current = phase.ordinal();
    since = now;
    if (starts[current] == NONE) {
      starts[current] = now;
    }
    if (phase == Phase.LOAD) {
      enterLoad();
    }
  }

  void end(long now) {
    endPhase(now);
    work.setWorking(false, now);
  }

  /** Forgets what came before the first frame. */
  void reset() {
    forgetTimes();
    bytesAtStart = gamesBytes();
    loadBytes = 0;
  }

  void forgetTimes() {
    Arrays.fill(starts, NONE);
    Arrays.fill(nanos, 0);
    Arrays.fill(probeNanos, 0);
    allProbeNanos = 0;
    work.forget();
    current = NONE;
  }

  /** Returns the phase's time in this frame, up to the last call of {@link #end}. */
  long nanos(Phase phase) {
    return nanos[phase.ordinal()];
  }

  /** Until {@link #leaveProbe}, the thread's time and bytes are the probes'. The two may nest. */
  void enterProbe(long now) {
    if (probeDepth++ == 0) {
      probeSince = now;
      bytesAtProbe = Allocated.bytes();
    }
  }

  /** Returns the time that this took off the thread's account. */
  long leaveProbe(long now) {
    if (probeDepth == 0 || --probeDepth > 0) {
      return 0;
    }
    bytesExcused += Allocated.bytes() - bytesAtProbe;
    long spent = now - Math.max(probeSince, since);
    allProbeNanos += spent;
    if (current != NONE) {
      probeNanos[current] += spent;
      since += spent;
    }
    return spent;
  }

  /** Until {@link #leaveLoad}, the thread's bytes are the engine's own. The two may nest. */
  void enterLoad() {
    if (loadDepth++ == 0) {
      bytesAtLoad = gamesBytes();
    }
  }

  void leaveLoad() {
    if (loadDepth > 0 && --loadDepth == 0) {
      long bytes = gamesBytes() - bytesAtLoad;
      loadBytes += bytes;
      bytesExcused += bytes;
    }
  }

  /** Moves this thread's part of a frame into its message, and starts on the next frame. */
  void takeInto(MutableDirectBuffer message, int thread) {
    for (int phase = 0; phase < starts.length; phase++) {
      message.putLong(FrameMessage.phaseStart(phase), starts[phase]);
      message.putLong(FrameMessage.phaseNanos(phase), nanos[phase]);
      message.putLong(FrameMessage.phaseProbeNanos(phase), probeNanos[phase]);
    }
    long bytes = gamesBytes();
    message.putLong(thread + FrameMessage.THREAD_BYTES, bytes < 0 ? -1 : bytes - bytesAtStart);
    message.putLong(thread + FrameMessage.THREAD_LOAD_BYTES, loadBytes);
    message.putLong(thread + FrameMessage.THREAD_PROBE_NANOS, allProbeNanos);
    message.putLong(thread + FrameMessage.THREAD_OFF_CPU_NANOS, work.endFrame());
    forgetTimes();
    bytesAtStart = bytes;
    loadBytes = 0;
  }

  /** What a probe that is still under way has allocated is not the game's either. */
  private long gamesBytes() {
    return (probeDepth > 0 ? bytesAtProbe : Allocated.bytes()) - bytesExcused;
  }

  private void endPhase(long now) {
    if (current != NONE) {
      nanos[current] += now - since;
    }
    if (current == Phase.LOAD.ordinal()) {
      leaveLoad();
    }
    current = NONE;
  }
}
