package dev.framelab.probes.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TimeWindowTest {
  private static final TimeWindow.Range RANGE = new TimeWindow.Range(0, 1000, 10, 500);

  private static List<Double> edges(TimeWindow window) {
    return List.of(window.left(RANGE), window.right(RANGE));
  }

  @Test
  void zoomingKeepsThePointUnderThePointerAndStopsAtTheShortest() {
    assertThat(edges(new TimeWindow(200, 600.0).zoomed(0.5, 0.25, RANGE)))
        .containsExactly(425.0, 525.0);
    assertThat(new TimeWindow(200, 600.0).zoomed(0.001, 0, RANGE).length()).isEqualTo(10);
  }

  @Test
  void aWindowThatFollowsTheNewestStillDoesAfterAZoom() {
    assertThat(new TimeWindow(200, null).zoomed(2, 0.1, RANGE))
        .isEqualTo(new TimeWindow(400, null));
  }

  @Test
  void panningStopsAtBothEnds() {
    assertThat(edges(new TimeWindow(200, 300.0).panned(-5, RANGE))).containsExactly(0.0, 200.0);
    assertThat(edges(new TimeWindow(200, 300.0).panned(50, RANGE))).containsExactly(800.0, 1000.0);
  }

  @Test
  void showingAPointMovesOnlyIfItMust() {
    assertThat(edges(new TimeWindow(200, null).showing(900, RANGE))).containsExactly(800.0, 1000.0);
    assertThat(edges(new TimeWindow(200, null).showing(500, RANGE))).containsExactly(400.0, 600.0);
  }
}
