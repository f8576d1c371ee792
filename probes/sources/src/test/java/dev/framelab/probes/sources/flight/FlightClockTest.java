package dev.framelab.probes.sources.flight;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FlightClockTest {
  private final FlightClock clock = new FlightClock();

  private static Instant ms(long ms) {
    return Instant.ofEpochMilli(ms);
  }

  @Test
  void aPauseHasNoTimeAndWhatFollowsItLeavesItOut() {
    clock.read(ms(1_000), ms(1_000), 5_000_000, true);
    clock.read(ms(1_010), ms(1_010), 15_000_000, false);
    clock.read(ms(9_000), ms(9_000), 15_000_000, true);

    assertThat(LongStream.of(999, 1_004, 5_000, 9_002).map(at -> clock.at(ms(at))))
        .containsExactly(-1L, 9_000_000L, -1L, 17_000_000L);
  }

  @Test
  void aReadingThatWasInterruptedIsNotUsed() {
    clock.read(ms(1_000), ms(1_000), 0, true);
    clock.read(ms(1_100), ms(1_140), 100_000_000, true);

    assertThat(clock.at(ms(1_150))).isEqualTo(150_000_000);
  }
}
