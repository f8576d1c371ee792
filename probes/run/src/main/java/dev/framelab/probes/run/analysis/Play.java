package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;

/**
 * Tells the frames in which a game is played from those of its start-up and its loading screens. No
 * call says which is which, so it goes by what the frames draw and make, in steps of 30 frames.
 */
final class Play {
  private static final int STEP_FRAMES = 30;
  private static final int START_UP_STEPS = 2;

  /**
   * A loading screen or a menu draws this many times less than the fullest scene, or still less.
   */
  private static final int SPARSE = 10;

  /** So many more objects than usual, in a step and its two neighbours, are a level's load. */
  private static final int OBJECTS_OF_A_LOAD = 8;

  /** To make these is the very thing that may be blamed, so it is no sign of a load. */
  private static final Set<String> COMPILED_KINDS = Set.of("shader", "program");

  private final Map<Long, Step> steps = new TreeMap<>();
  private final long fullest;
  private final long usuallyMade;

  /**
   * The measured frames of one step.
   *
   * @param drawn the triangles of its typical frame, or the draws if those are not known
   */
  private record Step(List<FrameRecord> frames, long drawn, long made) {}

  Play(Analysis analysis) {
    GpuPast gpu = analysis.run().gpu();
    List<FrameRecord> frames = analysis.framesFrom(gpu.knownFrom());
    boolean triangles = frames.stream().anyMatch(frame -> frame.get(Counter.TRIANGLES) > 0);
    Counter drawn = triangles ? Counter.TRIANGLES : Counter.DRAW_CALLS;
    for (int from = 0, to = 0; from < frames.size(); from = to) {
      long index = frames.get(from).number() / STEP_FRAMES;
      while (to < frames.size() && frames.get(to).number() / STEP_FRAMES == index) {
        to++;
      }
      List<FrameRecord> some = frames.subList(from, to);
      long typical = median(some.stream().mapToLong(frame -> Math.max(0, frame.get(drawn))));
      steps.put(index, new Step(some, typical, madeIn(index, gpu)));
    }
    fullest = steps.values().stream().mapToLong(Step::drawn).max().orElse(0);
    usuallyMade = median(steps.values().stream().mapToLong(Step::made));
  }

  /** The frames after the start-up that show a scene, and not a loading screen or a menu. */
  List<FrameRecord> scenes() {
    List<FrameRecord> frames = new ArrayList<>();
    steps.forEach(
        (index, step) -> {
          if (index >= START_UP_STEPS && showsScene(step)) {
            frames.addAll(step.frames());
          }
        });
    return frames;
  }

  /** Whether a scene is shown before and after that frame, and no level is being loaded. */
  boolean isInMiddle(long frame) {
    long index = frame / STEP_FRAMES;
    long beyondUsual = 0;
    for (long near = index - 1; near <= index + 1; near++) {
      Step step = steps.get(near);
      if (step == null || !showsScene(step)) {
        return false;
      }
      beyondUsual += step.made() - usuallyMade;
    }
    return index >= START_UP_STEPS && beyondUsual < OBJECTS_OF_A_LOAD;
  }

  boolean hasMiddle() {
    return steps.keySet().stream().anyMatch(index -> isInMiddle(index * STEP_FRAMES));
  }

  private boolean showsScene(Step step) {
    return step.drawn() >= fullest / SPARSE;
  }

  private static long madeIn(long step, GpuPast gpu) {
    long last = (step + 1) * STEP_FRAMES - 1;
    long before = Math.max(last - STEP_FRAMES, gpu.knownFrom());
    return gpu.lines().stream()
        .filter(line -> !COMPILED_KINDS.contains(line.kind()))
        .mapToLong(line -> line.at(last).made() - line.at(before).made())
        .sum();
  }

  private static long median(LongStream values) {
    long[] sorted = values.sorted().toArray();
    return sorted.length == 0 ? 0 : sorted[(sorted.length - 1) / 2];
  }
}
