package dev.framelab.benchmarks.rounds;

import dev.framelab.probes.common.markup.Figures;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;

/** A median with its 95% confidence interval, from order statistics: it assumes no distribution. */
public record Estimate(double median, double low, double high) {
  /** With fewer, even the least and the greatest value do not reach 95%. */
  public static final int FEWEST = 6;

  public static Estimate of(double[] values) {
    if (values.length < FEWEST) {
      throw new IllegalArgumentException("An interval needs " + FEWEST + " values.");
    }
    double[] sorted = DoubleStream.of(values).sorted().toArray();
    int n = sorted.length;
    int rank = new BinomialDistribution(n, 0.5).inverseCumulativeProbability(0.025);
    return new Estimate(
        (sorted[(n - 1) / 2] + sorted[n / 2]) / 2, sorted[rank - 1], sorted[n - rank]);
  }

  /** Of each round's own ratio, which cancels what the machine's mood did to both. */
  public static Estimate ofRatios(double[] over, double[] under) {
    return of(IntStream.range(0, over.length).mapToDouble(i -> over[i] / under[i]).toArray());
  }

  /** Of each round's own difference. */
  public static Estimate ofDifferences(double[] more, double[] less) {
    return of(IntStream.range(0, more.length).mapToDouble(i -> more[i] - less[i]).toArray());
  }

  public String text(int decimals) {
    return "%s (%s–%s)"
        .formatted(
            Figures.decimal(median, decimals),
            Figures.decimal(low, decimals),
            Figures.decimal(high, decimals));
  }
}
