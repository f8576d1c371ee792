package dev.framelab.probes.jvm;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** The JVM's own count of the heap that a thread has taken. Reading it allocates nothing. */
public final class Allocated {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Allocated() {}

  /** Bytes that the calling thread has allocated in its life, or -1 if the JVM does not count. */
  public static long bytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }
}
