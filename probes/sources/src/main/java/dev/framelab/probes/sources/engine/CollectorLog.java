package dev.framelab.probes.sources.engine;

import dev.framelab.probes.jvm.HeapWire;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows the garbage collector's own log, to tell a full heap from a game that hangs. A JVM may
 * collect for minutes before it throws an OutOfMemoryError, and all its Java threads stand still
 * meanwhile, the flight recorder's too. One thread reads; any may ask.
 */
final class CollectorLog {
  /** Standard output is left to a log that the user may ask for. */
  static final String OPTION = "-Xlog:gc,gc+init:stderr:tags";

  private static final Pattern LINE = Pattern.compile("\\[gc(,init)? *] .*");
  private static final Pattern LIMIT = Pattern.compile("Heap Max Capacity: (\\d{1,9})([KMG])");
  private static final Pattern PAUSE = Pattern.compile("Pause (\\w+) .*M->(\\d{1,9})M\\(");

  /** The Serial collector keeps a thirtieth of the heap empty, and the others less. */
  private static final double FULL_SHARE = 0.9;

  private volatile long maxBytes;
  private volatile long leftBytes;
  private volatile long highAt = System.nanoTime();
  private volatile long highBytes;
  private boolean futile;

  /** Takes any line that the JVM has printed, and returns whether it belongs to this log. */
  boolean read(String line) {
    futile = false;
    if (!LINE.matcher(line).matches()) {
      return false;
    }
    Matcher limit = LIMIT.matcher(line);
    Matcher pause = PAUSE.matcher(line);
    if (limit.find()) {
      maxBytes = Long.parseLong(limit.group(1)) << (10 * (1 + "KMG".indexOf(limit.group(2))));
    } else if (pause.find()) {
      leftBytes = Long.parseLong(pause.group(2)) << 20;
      if (leftBytes > highBytes + maxBytes / 50) {
        highAt = System.nanoTime();
        highBytes = leftBytes;
      }
      futile = isFull() && pause.group(1).equals("Full") && !line.contains("System.gc");
    }
    return true;
  }

  /** Whether the last collection left the heap nearly full. */
  boolean isFull() {
    return maxBytes > 0 && leftBytes > FULL_SHARE * maxBytes;
  }

  /** Whether the heap has lately got a fiftieth fuller than ever, which it cannot do for ever. */
  boolean hasFilledWithin(Duration time) {
    return maxBytes > 0 && highBytes > 0 && System.nanoTime() - highAt < time.toNanos();
  }

  /** Reading thread: whether the last line told of a full collection that made almost no room. */
  boolean wasFutile() {
    return futile;
  }

  String message() {
    return HeapWire.ranOut(maxBytes, "")
        + " Collections freed almost none of it, and the game made no more frames.";
  }
}
