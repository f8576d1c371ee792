package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.GpuPast.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A steady growth in the objects of one kind that one line has made and nothing has deleted.
 *
 * @param first the frame from which they grew
 * @param last the newest frame that showed a scene
 */
record PileUp(GpuPast.Line line, FrameRecord first, FrameRecord last) {
  /** A shorter growth could be the loading of one level. */
  static final int FEWEST_FRAMES = 90;

  private static final int FEWEST_OBJECTS = 8;

  /** The number must rise in each of so many parts. A load, or a pool that fills, rises in few. */
  private static final int PARTS = 6;

  /** A leak may begin late, so this looks at all of the scenes, their last half and quarter. */
  static Optional<PileUp> of(GpuPast.Line line, List<FrameRecord> scenes) {
    return Stream.of(1, 2, 4)
        .map(share -> scenes.subList(scenes.size() - scenes.size() / share, scenes.size()))
        .filter(frames -> frames.size() >= FEWEST_FRAMES)
        .filter(frames -> grows(line, frames, scenes.get(0).number()))
        .findFirst()
        .map(frames -> new PileUp(line, frames.get(0), frames.get(frames.size() - 1)));
  }

  Level before() {
    return line.at(first.number());
  }

  Level after() {
    return line.at(last.number());
  }

  long growth() {
    return after().alive() - before().alive();
  }

  double seconds() {
    return (last.shownAt() - first.shownAt()) / 1e9;
  }

  private static boolean grows(GpuPast.Line line, List<FrameRecord> frames, long playBegan) {
    long[] ends = new long[PARTS + 1];
    for (int part = 0; part <= PARTS; part++) {
      ends[part] = frames.get((int) ((frames.size() - 1L) * part / PARTS)).number();
    }
    long alive = line.at(ends[PARTS]).alive();
    long growth = alive - line.at(ends[0]).alive();
    if (growth < FEWEST_OBJECTS) {
      return false;
    }
    // Only objects that stay count, so each part goes by the fewest from its start onwards.
    long later = alive;
    for (int part = PARTS - 1; part >= 0; part--) {
      long fewest = Math.min(later, line.alive(ends[part], ends[part + 1]).getMin());
      if (later - fewest < Math.max(1, growth / PARTS / 4)) {
        return false;
      }
      later = fewest;
    }
    // A cache that is emptied from time to time has been this full before.
    return alive - line.alive(playBegan, ends[1]).getMax() >= growth / 2;
  }
}
