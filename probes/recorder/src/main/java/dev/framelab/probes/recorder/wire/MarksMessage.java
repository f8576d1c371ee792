package dev.framelab.probes.recorder.wire;

import dev.framelab.engine.profile.hook.Hook;

/**
 * The layout of one frame's zones and counters. It goes into the frame ring just ahead of its
 * frame, unless it would be empty. It is made of longs: the frame's number, and then entries that
 * each start with a tag. A text is its length, and then a long for each character.
 *
 * <pre>
 * ZONE_NAME     id, text            repeated until a message that has it gets through
 * COUNTER_NAME  id, text            the same
 * COUNTER       a double's bits     one for each counter, by rising id
 * LOST          how many zones were not timed, and 1 if a counter was not recorded
 * LANE          lane, 1 if threads of other names have had it too, text; the next two are of it
 * ZONES         n, and n zones      in the order in which they closed
 * SUM           id, calls, time     of the zones past the limit
 * </pre>
 */
public final class MarksMessage {
  public static final int TYPE = 2;

  public static final int ZONE_NAME = 1;
  public static final int COUNTER_NAME = 2;
  public static final int COUNTER = 3;
  public static final int LOST = 4;
  public static final int LANE = 5;
  public static final int ZONES = 6;
  public static final int SUM = 7;

  /** The places of a zone's longs. Its times are those of the run's clock. */
  public static final int START = 0;

  public static final int END = 1;

  /** What it adds to its name's total. That leaves out the calls of the same zone inside it. */
  public static final int ADDED = 2;

  /** Its id in the low {@link #ID_BITS}, and above them the probes' time inside it. */
  public static final int ID_AND_PROBES = 3;

  public static final int ID_BITS = 16;
  public static final int ZONE_LONGS = 4;

  /** A frame's further zones are only added up. It is a power of two. */
  public static final int MAX_ZONES = 16_384;

  /** Lane 0 is the application thread's. */
  public static final int MAX_LANES = 16;

  /** A longer name is cut. */
  public static final int MAX_CHARS = 80;

  public static final int MAX_LONGS =
      4
          + (Hook.MAX_ZONES + Hook.MAX_COUNTERS + MAX_LANES) * (6 + MAX_CHARS + 1)
          + MAX_LANES * Hook.MAX_ZONES * 4
          + MAX_ZONES * ZONE_LONGS;

  private MarksMessage() {}
}
