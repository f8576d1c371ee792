package dev.framelab.engine.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepClockTest {
  private final StepClock clock = new StepClock(15);

  @Test
  void aLongGapCountsAsHalfASecondInAtMostFiveStepsAndTheRestCarriesOver() {
    assertThat(clock.advance(60_000_000_000L)).isEqualTo(5);
    assertThat(clock.simulationSeconds()).isEqualTo(0.5f);
    assertThat(clock.advance(0)).isEqualTo(2);
    assertThat(clock.remainderSeconds()).isCloseTo(1 / 30f, within(1e-6f));
  }

  @Test
  void timeIsClampedBeforeTheRateIsApplied() {
    clock.setRate(4);
    clock.advance(3_000_000_000L);
    assertThat(clock.simulationSeconds()).isEqualTo(2f);
  }

  @ParameterizedTest
  @ValueSource(floats = {-1, Float.NaN, 1001})
  void aRateOutOfRangeIsRefused(float rate) {
    assertThatThrownBy(() -> clock.setRate(rate)).hasMessageContaining("from 0 to 1000");
  }
}
