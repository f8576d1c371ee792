package dev.framelab.probes.run.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the heap beyond each frame's own figures. Each list is in order of time.
 *
 * @param traced whether every allocation was traced, which makes the run's times too long
 * @param maxBytes the most that the heap may hold, or 0 if that is not known
 * @param collections the program's own, which may leave old garbage behind
 * @param checks the full collections that the probes ran, which leave none
 */
public record HeapPast(
    boolean traced,
    long maxBytes,
    List<Reading> collections,
    List<Reading> checks,
    List<Stretch> stretches) {
  public static final HeapPast NONE = new HeapPast(false, 0, List.of(), List.of(), List.of());

  /**
   * The bytes in use just after a collection.
   *
   * @param pauseNanos how long a check took; 0 for the program's own, whose frames have its pause
   */
  public record Reading(long time, long bytes, long pauseNanos) {}

  /**
   * The allocations that were traced in some measured frames.
   *
   * @param frames how many; fewer than from the first to the last if some were not received
   * @param countedBytes what the JVM's exact counters give for the frames' threads
   * @param tracedBytes what the trace gives for the same threads
   */
  public record Stretch(
      long first,
      long last,
      long frames,
      long countedBytes,
      long tracedBytes,
      List<Tally> tallies) {}

  /**
   * The objects of one class that one line made.
   *
   * @param line the deepest of the user's own, or null if the stack had none
   */
  public record Tally(@Nullable CodeLine line, String type, long bytes, long objects) {}
}
