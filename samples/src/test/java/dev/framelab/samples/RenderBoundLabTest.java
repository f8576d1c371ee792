package dev.framelab.samples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderBoundLabTest {
  @ParameterizedTest
  @CsvSource({"4000, 4000", "100, 4000", "4000, 100", "2, 50000"})
  void framesSettleSlowButUsableWhenTheCostOfALayerChanges(long microsBefore, long microsAfter) {
    int layers = settle(settle(1, microsBefore), microsAfter);

    assertThat(layers * microsAfter / 1000).as("ms a frame").isBetween(30L, 120L);
  }

  /** The game submits a frame before it learns how long the one before it took to draw. */
  private static int settle(int start, long microsALayer) {
    int drawn = start;
    int submitted = start;
    for (int frame = 0; frame < 60; frame++) {
      int next = RenderBoundLab.layersAfter(submitted, drawn * microsALayer * 1000);
      drawn = submitted;
      submitted = next;
    }
    return submitted;
  }
}
