package dev.framelab.probes.jvm;

import dev.framelab.probes.common.markup.Figures;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;

/** What a measured JVM and its host agree on about the heap. */
public final class HeapWire {
  /** The system property that asks the engine for every allocation to be traced. */
  public static final String TRACE_PROPERTY = "framelab.allocationSites";

  public static final String CHECK = "framelab.HeapCheck";

  /**
   * Starts a line of the JVM's own output that says that the heap has run out. A notice might never
   * be sent then, since sending one needs the heap.
   */
  public static final String ALARM = "framelab-out-of-heap: ";

  private HeapWire() {}

  /** The probes have run a full collection, to see what the game keeps. */
  @Name(CHECK)
  @StackTrace(false)
  public static final class Check extends Event {
    public long keptBytes;

    /** The most that the heap may hold. */
    public long maxBytes;

    /** How long the game was stopped for it. */
    public long pauseNanos;
  }

  /** The site is the game's line that asked for memory last, or empty. */
  public static String ranOut(long maxBytes, String site) {
    return "The heap of "
        + Figures.count(maxBytes >> 20)
        + " MB ran out"
        + (site.isEmpty() ? "." : " at " + site + ".");
  }
}
