package dev.framelab.workbench.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.SlowFrame;
import dev.framelab.probes.run.analysis.TimeWindow;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.workbench.timeline.BarLayout.Bar;
import dev.framelab.workbench.timeline.BarLayout.Peak;
import dev.framelab.workbench.timeline.BarLayout.Plot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BarLayoutTest {
  private static final int FRAMES = 3_000;
  private static final int HITCH = 2_993;

  private final Analysis analysis = HitchRun.of(FRAMES, HITCH, 52).analysis();

  private BarLayout layout(double frames, double width) {
    List<FrameRecord> shown = analysis.run().history().subList((int) (FRAMES - frames), FRAMES);
    return new BarLayout(
        analysis,
        new TimeWindow(frames, null),
        new TimeWindow.Range(0, FRAMES, 12, FRAMES),
        shown,
        Plot.of(width, 120, 11));
  }

  @ParameterizedTest
  @ValueSource(doubles = {12, 37.5, 160, 313.6, 1_000, FRAMES})
  void theLongestTheCutAndEveryPixelOfTheTallBarNameOneFrame(double frames) {
    for (int width = 200; width < 1_400; width += 37) {
      BarLayout layout = layout(frames, width);
      List<Bar> cut = layout.bars().stream().filter(layout::isCut).toList();

      assertThat(cut).hasSize(1);
      Bar bar = cut.get(0);
      assertThat(layout.longest()).contains(bar.tallest());
      assertThat(FrameCaptions.time(bar.tallest())).isEqualTo("52.0 ms application busy");
      for (double x = bar.x(); x < bar.x() + bar.width(); x++) {
        for (double y = 0; y < layout.y(3); y += 5) {
          assertThat(layout.at(x, y).map(Peak::frame).map(FrameRecord::number))
              .contains((long) HITCH);
        }
      }
      assertThat(layout.bars())
          .allMatch(each -> each.x() >= layout.plot().axis())
          .last()
          .matches(last -> last.x() + last.width() <= layout.plot().right() + 6);
    }
  }

  @Test
  void aPointerJustBesideAThinTallBarFindsIt() {
    BarLayout layout = layout(1_000, 600);
    Bar tall = layout.bars().stream().filter(layout::isCut).findFirst().orElseThrow();

    assertThat(layout.at(tall.x() - 3, layout.y(45))).contains(tall.tallest());
    assertThat(layout.at(tall.x() - 9, layout.y(45)).orElseThrow().ms()).isEqualTo(16);
  }

  @Test
  void theTicksAreRoundTimes() {
    assertThat(layout(160, 600).ticks(15)).containsExactly(0.0, 10.0, 20.0, 30.0, 40.0, 50.0);
    assertThat(layout(160, 600).ticks(30)).containsExactly(0.0, 20.0, 40.0);
  }

  @Test
  void aFramesCaptionBeginsWithTheHeightOfItsBar() {
    assertThat(FrameCaptions.of(analysis, frame(HITCH), ", "))
        .isEqualTo(
            "frame 2993: 52.0 ms application busy, 26.0 ms since the frame before, 1.0 ms render busy");
    assertThat(FrameCaptions.of(analysis, frame(5), ", "))
        .startsWith("frame 5: 16.0 ms since the frame before");
  }

  @Test
  void onlyAFrameThatWasHeldUpLeadsToItsSlowNeighbour() {
    assertThat(Culprit.behind(analysis, frame(HITCH - 1)).map(SlowFrame::frame))
        .contains((long) HITCH);
    assertThat(Culprit.behind(analysis, frame(HITCH))).isEmpty();
    assertThat(Culprit.behind(analysis, frame(HITCH + 1))).isEmpty();
  }

  private FrameRecord frame(long number) {
    return analysis.run().frame(number).orElseThrow();
  }
}
