package dev.framelab.probes.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;

class CheckScheduleTest {
  private static final int TEN_MINUTES = 36_000;
  private static final long MEGABYTE = 1 << 20;

  /** The frames that are checked, in a game that is collected after each 100 MB of garbage. */
  private static List<Integer> checks(IntToLongFunction kept, long garbageAFrame) {
    CheckSchedule schedule = new CheckSchedule();
    List<Integer> frames = new ArrayList<>();
    long garbage = 0;
    for (int frame = 0; frame < TEN_MINUTES; frame++) {
      long now = frame * 16_666_667L;
      garbage += garbageAFrame;
      boolean collected = garbage > 100 * MEGABYTE;
      garbage = collected ? 0 : garbage;
      if (schedule.isDue(now, kept.applyAsLong(frame) + garbage, collected)) {
        schedule.checked(now, kept.applyAsLong(frame));
        garbage = 0;
        frames.add(frame);
      }
    }
    return frames;
  }

  @Test
  void aGameThatKeepsNothingIsSoonLeftAlone() {
    assertThat(checks(frame -> MEGABYTE, 0)).containsExactly(0);
    assertThat(checks(frame -> MEGABYTE, MEGABYTE)).containsExactly(0, 60);
  }

  @Test
  void aLeakIsCheckedFourTimesInFiveSecondsAndThenEverMoreSeldom() {
    List<Integer> frames = checks(frame -> frame * MEGABYTE / 6, 0);
    assertThat(frames).filteredOn(frame -> frame < 300).hasSize(4);
    assertThat(frames).hasSizeLessThan(30);
  }

  @Test
  void growthThatStopsIsLookedAtOnceMoreEvenIfNothingIsAllocated() {
    List<Integer> frames = checks(frame -> Math.min(frame, 200) * MEGABYTE / 6, 0);
    assertThat(frames).filteredOn(frame -> frame >= 200).hasSize(2);
  }

  @Test
  void aLeakThatStartsLateIsFoundAfterTheNextCollection() {
    List<Integer> frames = checks(frame -> Math.max(0, frame - 18_000) * MEGABYTE / 6, MEGABYTE);
    assertThat(frames).filteredOn(frame -> frame > 18_000 && frame < 18_600).hasSizeGreaterThan(3);
  }
}
