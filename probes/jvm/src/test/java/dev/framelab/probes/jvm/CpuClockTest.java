package dev.framelab.probes.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CpuClockTest {
  private long wall;
  private long cycles;

  /**
   * Each look at the clock takes 1 µs at 3 GHz, and now and then the thread loses the processor.
   */
  private long look() {
    wall += wall / 1_000 % 700 == 699 ? 5_001_000 : 1_000;
    cycles += 3_000;
    return wall;
  }

  @Test
  void cyclesBecomeTimeAtTheRateOfAnUndisturbedSpin() {
    CpuClock clock = CpuClock.calibrated(() -> cycles, this::look).orElseThrow();
    long before = clock.now();
    cycles += 30_000_000;

    assertThat(clock.now() - before).isBetween(10_000_000L, 10_050_000L);
  }

  @Test
  void aCounterThatStandsStillIsNoClock() {
    assertThat(CpuClock.calibrated(() -> 7, this::look)).isEmpty();
  }
}
