package dev.framelab.probes.run.model;

import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * What a program with {@link Capability#OBJECTS} has asked of the GPU, beyond each frame's figures.
 * The lines count every object, also those that are not listed among the run's assets.
 *
 * @param stalls in the order of their frames
 * @param knownFrom the levels and the stalls of earlier frames are no longer kept
 * @param complete false if the making or the deletion of some objects went unseen
 */
public record GpuPast(List<Line> lines, List<Stall> stalls, long knownFrom, boolean complete) {
  public static final GpuPast NONE = new GpuPast(List.of(), List.of(), 0, true);

  /**
   * The objects of one kind that one line of the game makes.
   *
   * @param site empty if it is not known
   * @param levels one for each frame that changed something
   */
  public record Line(String kind, String site, List<Level> levels) {
    /** Takes a frame from {@link GpuPast#knownFrom} on. */
    public Level at(long frame) {
      return ByFrame.newestUpTo(levels, Level::frame, frame).orElse(Level.NONE);
    }

    /** The numbers that were alive from one frame to another. */
    public LongSummaryStatistics alive(long from, long to) {
      LongSummaryStatistics alive = new LongSummaryStatistics();
      alive.accept(at(from).alive());
      levels
          .subList(
              ByFrame.countUpTo(levels, Level::frame, from),
              ByFrame.countUpTo(levels, Level::frame, to))
          .forEach(level -> alive.accept(level.alive()));
      return alive;
    }
  }

  /**
   * How some objects stood at the end of a frame.
   *
   * @param made how many there have been since the start
   * @param bytes what was asked for those that are alive and sized
   * @param sized how many of the living have a known size
   * @param unsized how many of them hold data of an unknown size. The rest, such as programs and
   *     vertex arrays, were given no data
   */
  public record Level(long frame, long made, long alive, long bytes, long sized, long unsized) {
    public static final Level NONE = new Level(0, 0, 0, 0, 0, 0);

    /** It is far above any GPU's memory, and so low that the sum of all lines cannot overflow. */
    public static final long MAX_BYTES = 1L << 50;

    public Level plus(Level other) {
      return new Level(
          Math.max(frame, other.frame),
          made + other.made,
          alive + other.alive,
          bytes + other.bytes,
          sized + other.sized,
          unsized + other.unsized);
    }
  }

  /**
   * The calls from one line that held up the frame's thread in one way, in one frame.
   *
   * @param nanos the time of those calls together
   * @param site the game's file and line, or empty
   * @param function the one that the first call went to, such as "glLinkProgram"
   */
  public record Stall(long frame, Why why, long calls, long nanos, String site, String function) {
    /** Such as "glFinish at Game.java:52". An engine's own loop has no line of the game's. */
    public String call() {
      return function + (site.isEmpty() ? " at an unknown line" : " at " + site);
    }
  }

  /** What a stalled thread was doing. Captures hold these names. */
  public enum Why {
    COMPILING,
    WAITING
  }

  public List<Stall> stallsIn(long frame) {
    return stalls.subList(
        ByFrame.countUpTo(stalls, Stall::frame, frame - 1),
        ByFrame.countUpTo(stalls, Stall::frame, frame));
  }
}
