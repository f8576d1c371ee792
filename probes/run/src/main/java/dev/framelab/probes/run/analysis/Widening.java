package dev.framelab.probes.run.analysis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Stretches a picture of lanes, so that short bars have room for their labels. */
final class Widening {
  /** Zones that are narrower than this share of the picture get their room together. */
  static final double FINEST = 0.00005;

  /** Only the longest zones get room, or thousands of them would squeeze out everything else. */
  private static final int MAX_ZONES = 10;

  private static final int MAX_LETTERS = 14;

  private final double[] edges;
  private final double[] places;

  private Widening(double[] edges, double[] places) {
    this.edges = edges;
    this.places = places;
  }

  /** Gives each stretch between two edges about the room that the labels over it need. */
  static Widening of(List<Lanes.Bar> spans, List<Lanes.Bar> zones, int threads) {
    List<Lanes.Bar> bars =
        Stream.concat(
                spans.stream(),
                zones.stream()
                    .sorted(Comparator.comparingDouble(bar -> bar.from() - bar.to()))
                    .limit(MAX_ZONES))
            .toList();
    // An earlier thread's wait lasts through the last thread's spans, which give it its room.
    List<Lanes.Bar> labelled =
        bars.stream()
            .filter(bar -> !bar.span().kind().waits() || bar.span().kind().thread() == threads - 1)
            .toList();
    double[] edges =
        bars.stream()
            .flatMapToDouble(bar -> DoubleStream.of(bar.from(), bar.to()))
            .sorted()
            .distinct()
            .toArray();
    double[] sums = new double[edges.length];
    for (int i = 1; i < edges.length; i++) {
      double from = edges[i - 1];
      double to = edges[i];
      double room = 0;
      for (Lanes.Bar bar : labelled) {
        if (bar.from() <= from && bar.to() >= to) {
          double letters = Math.min(MAX_LETTERS, bar.label().length()) + 1.5;
          room = Math.max(room, letters * (to - from) / (bar.to() - bar.from()));
        }
      }
      sums[i] = sums[i - 1] + room;
    }
    double whole = sums.length == 0 ? 1 : Math.max(1, sums[sums.length - 1]);
    return new Widening(edges, DoubleStream.of(sums).map(sum -> sum / whole).toArray());
  }

  /** Where a point of the picture to scale lies once that is stretched. Both are from 0 to 1. */
  double place(double toScale) {
    int found = Arrays.binarySearch(edges, toScale);
    if (found >= 0) {
      return places[found];
    }
    int after = -found - 1;
    if (after == 0 || after == edges.length) {
      return after == 0 ? 0 : places[after - 1];
    }
    double share = (toScale - edges[after - 1]) / (edges[after] - edges[after - 1]);
    return places[after - 1] + share * (places[after] - places[after - 1]);
  }
}
