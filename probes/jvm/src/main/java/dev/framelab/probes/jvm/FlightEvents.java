package dev.framelab.probes.jvm;

import java.time.Duration;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Period;
import jdk.jfr.StackTrace;

/** What FrameLab adds to the flight recorder's own events, so that its host can place them. */
public final class FlightEvents {
  /** How often a thread in Java code is sampled. Each tick costs about 70 µs of a processor. */
  public static final Duration PERIOD = Duration.ofMillis(4);

  /** How often a thread whose work is overdue has its stack taken as well. */
  public static final Duration OVERDUE_PERIOD = Duration.ofMillis(5);

  public static final String OVERDUE = "framelab.Overdue";
  public static final String CLOCK = "framelab.Clock";

  private FlightEvents() {}

  /** A reading of the run's clock, taken between this event's start and its end. */
  @Name(CLOCK)
  @StackTrace(false)
  public static final class Clock extends Event {
    public long runNanos;

    /** False from the start of a pause. */
    public boolean running;

    /** Whether the recording ends with it. */
    public boolean last;
  }

  /** Never written. JFR runs its hook as it closes each file, even while the JVM is ending. */
  @Name("framelab.FileEnd")
  @Period("endChunk")
  @StackTrace(false)
  public static final class FileEnd extends Event {}

  /** The stack of a thread whose work is overdue. */
  @Name(OVERDUE)
  @StackTrace(false)
  public static final class Overdue extends Event {
    public long threadId;

    /** A line of "class;method;line" for each call, the outermost first. */
    public String stack = "";
  }
}
