package dev.framelab.probes.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PercentilesTest {
  @ParameterizedTest
  @CsvSource({"1, 1, 1", "2, 1, 2", "100, 50, 99", "101, 51, 100", "300, 150, 297"})
  void percentilesAreByNearestRank(int count, double p50, double p99) {
    LongStream descending = LongStream.rangeClosed(1, count).map(i -> (count + 1 - i) * 1_000_000);
    assertThat(Percentiles.ofNanos(descending)).contains(new Percentiles(p50, p99, count));
  }

  @Test
  void noValuesGiveNoFigureRatherThanZero() {
    assertThat(Percentiles.ofNanos(LongStream.empty())).isEmpty();
  }
}
