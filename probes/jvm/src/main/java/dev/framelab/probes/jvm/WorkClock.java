package dev.framelab.probes.jvm;

/**
 * Follows one thread's stretches of work, each from the end of one wait to the start of the next.
 * Only that thread may call it, unless a method says otherwise. Times are the run's.
 */
public final class WorkClock {
  private static final long NONE = -1;

  private final CpuClock cpu;
  private long countedSince;
  private long cpuAtWork;
  private long offCpuNanos;
  private long longestStretch;
  private volatile long stretchStart = NONE;
  private volatile long usualStretch;

  public WorkClock(CpuClock cpu) {
    this.cpu = cpu;
  }

  /** The processor's clock is slow to read, so it is read only where work and waiting meet. */
  public void setWorking(boolean works, long now) {
    boolean working = stretchStart != NONE;
    if (works && !working) {
      countAsWork(now);
      stretchStart = now;
    } else if (working && !works) {
      long ran = cpu.now() - cpuAtWork + cpu.tickNanos();
      offCpuNanos += Math.max(0, now - countedSince - ran);
      longestStretch = Math.max(longestStretch, now - stretchStart);
      stretchStart = NONE;
    }
  }

  /** Counts the stretch so far as work, whether or not the thread had a processor throughout. */
  public void countAsWork(long now) {
    countedSince = now;
    cpuAtWork = cpu.now();
  }

  /** Returns how much of the frame's work the thread was certainly not on a processor for. */
  public long endFrame() {
    long off = offCpuNanos;
    forget();
    long usual = usualStretch;
    usualStretch = usual + (longestStretch - usual) / 16;
    longestStretch = 0;
    return off;
  }

  /** Drops the frame's time so far. The thread counts as waiting. */
  public void forget() {
    offCpuNanos = 0;
    stretchStart = NONE;
  }

  /** Any thread: when the present stretch of work began, or -1 during a wait. */
  public long workingSince() {
    return stretchStart;
  }

  /** Any thread: how long the longest stretch of a frame has lately been. */
  long usualStretch() {
    return usualStretch;
  }
}
