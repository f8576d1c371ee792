package dev.framelab.probes.run.model;

import dev.framelab.probes.common.steering.ZoneMisuse;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user marked in the program's own code: zones and counters. They are kept beside the
 * frames, so they change no thread's busy time, and a frame's own spans stay few.
 *
 * @param frames the totals and counters of the frames that had any, as far back as they fit
 * @param singles the zones one by one, which take more room and so reach less far back
 * @param firstFrame the first that ever had any, or -1
 */
public record Marks(
    Names names,
    List<FrameMarks> frames,
    List<FrameZones> singles,
    List<Misuse> misuses,
    long firstFrame) {
  public static final Marks NONE = new Marks(Names.NONE, List.of(), List.of(), List.of(), -1);

  /**
   * A zone on one thread, which is given by its place among {@link Names#threads}.
   *
   * @param site the file and line that open it; null if that is not known, or there are several
   */
  public record Kind(String name, int thread, @Nullable String site) {
    public Kind(String name, int thread) {
      this(name, thread, null);
    }
  }

  /**
   * What the numbers in the frames stand for. The lists only grow.
   *
   * @param threads one that makes the frames has the outline's name for it
   */
  public record Names(List<String> threads, List<Kind> zones, List<String> counters) {
    public static final Names NONE = new Names(List.of(), List.of(), List.of());

    public Names {
      int count = threads.size();
      if (zones.size() > FrameZones.MAX_KINDS
          || zones.stream().anyMatch(zone -> zone.thread() < 0 || zone.thread() >= count)) {
        throw new IllegalArgumentException("There are too many zones, or one has no thread.");
      }
    }
  }

  /**
   * A zone that was left open or closed twice, as it first occurred.
   *
   * @param site the game's file and line, or empty
   */
  public record Misuse(
      String zone, ZoneMisuse how, String thread, String site, long frame, long count) {}

  public Optional<FrameMarks> of(long frame) {
    return ByFrame.newestUpTo(frames, FrameMarks::frame, frame).filter(m -> m.frame() == frame);
  }

  /** Whether that frame had zones that are now known only by their totals. */
  public boolean singlesGone(long frame) {
    return (singles.isEmpty() || frame < singles.get(0).frame())
        && of(frame).map(marks -> marks.totals() > 0).orElse(totalsGone(frame));
  }

  /** Whether that frame is older than the totals and counters that are kept. */
  public boolean totalsGone(long frame) {
    return !frames.isEmpty() && frame >= firstFrame && frame < frames.get(0).frame();
  }
}
