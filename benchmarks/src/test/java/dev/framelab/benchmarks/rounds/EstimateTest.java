package dev.framelab.benchmarks.rounds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {
  /** The ranks are those of the sign test's published tables. */
  @ParameterizedTest
  @CsvSource({"6, 3.5, 1, 6", "11, 6, 2, 10", "21, 11, 6, 16", "100, 50.5, 40, 61"})
  void theIntervalHasTheRanksThatCover95Percent(int n, double median, double low, double high) {
    assertThat(Estimate.of(IntStream.range(0, n).mapToDouble(i -> n - i).toArray()))
        .isEqualTo(new Estimate(median, low, high));
  }

  @Test
  void ratiosArePairedByRound() {
    assertThat(
            Estimate.ofRatios(
                new double[] {2, 40, 6, 80, 10, 120}, new double[] {1, 20, 3, 40, 5, 60}))
        .isEqualTo(new Estimate(2, 2, 2));
  }
}
