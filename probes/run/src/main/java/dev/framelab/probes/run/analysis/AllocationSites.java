package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HeapPast;
import dev.framelab.probes.run.model.Tallies;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which lines allocated how much in the measured frames.
 *
 * @param sites the largest first; null if they are not known
 * @param frames how many of the measured frames they cover
 * @param note what they cover, or why they are not known
 */
public record AllocationSites(@Nullable List<Site> sites, long frames, String note) {
  public static final String HOW =
      "To see which lines allocate, run with --allocation-sites, or trace them in the Heap panel.";

  public static final String SLOWED =
      "Tracing every allocation slowed the game, so its times are too long and are not judged.";

  /** The trace may be off the exact count by this share, and by a byte a frame. */
  private static final double TOLERANCE = 0.02;

  /**
   * The objects of one class that one line makes.
   *
   * @param line the deepest of the user's own, or null if the stack had none
   */
  public record Site(
      @Nullable CodeLine line, String type, double bytesPerFrame, double objectsPerFrame) {
    /** Such as "Game.drawScore(Game.java:74)", or null. */
    public @Nullable String site() {
      return line == null ? null : line.site();
    }

    /** The same for a reader, who is told if there is no line. */
    public String place() {
      return line == null ? "no one line of the game" : line.site();
    }
  }

  public static AllocationSites of(Analysis analysis) {
    HeapPast heap = analysis.run().heap();
    if (!heap.traced()) {
      return new AllocationSites(null, 0, HOW);
    }
    List<FrameRecord> measured = analysis.frames();
    Tallies tallies = new Tallies();
    long frames = 0;
    long counted = 0;
    long traced = 0;
    for (HeapPast.Stretch stretch : heap.stretches()) {
      if (!measured.isEmpty()
          && stretch.first() >= measured.get(0).number()
          && stretch.last() <= measured.get(measured.size() - 1).number()) {
        stretch.tallies().forEach(tallies::add);
        frames += stretch.frames();
        counted += stretch.countedBytes();
        traced += stretch.tracedBytes();
      }
    }
    if (frames == 0) {
      boolean running = analysis.run().ended() == null && !analysis.isPast();
      String none =
          running
              ? "The first sites come soon after the warm-up."
              : "No measured frame was traced.";
      return new AllocationSites(null, 0, none);
    }
    if (Math.abs(traced - counted) > TOLERANCE * counted + frames) {
      String mismatch =
          "No sites are given, because they would be wrong: the trace has %s B a frame, but the JVM counted %s B. Events are lost if they come faster than they can be read, and under the Serial and Parallel collectors of Java 17."
              .formatted(
                  Figures.average((double) traced / frames),
                  Figures.average((double) counted / frames));
      return new AllocationSites(null, 0, mismatch);
    }
    double each = frames;
    List<Site> sites =
        tallies.largestFirst().stream()
            .map(t -> new Site(t.line(), t.type(), t.bytes() / each, t.objects() / each))
            .toList();
    String agreement =
        Math.abs(traced - counted) <= frames
            ? "The total agrees with the JVM's own count."
            : "The total is %s B a frame off the JVM's own count, so a site of that size may be missing or wrong."
                .formatted(Figures.average(Math.abs(traced - counted) / each));
    String note =
        "Allocation in %s%s was traced, on the game's own threads too. %s"
            .formatted(
                frames < measured.size() ? Figures.count(frames) + " of " : "",
                Figures.count(measured.size(), "measured frame"),
                agreement);
    return new AllocationSites(sites, frames, note);
  }
}
