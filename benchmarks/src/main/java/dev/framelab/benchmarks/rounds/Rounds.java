package dev.framelab.benchmarks.rounds;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Gives each contender one turn a round, in an order that is shuffled each time. */
public final class Rounds {
  private Rounds() {}

  /** Measures one contender once. */
  @FunctionalInterface
  public interface Turn<T> {
    double take(T contender) throws IOException, InterruptedException;
  }

  /** The figures by contender, then by round. */
  public static <T> double[][] run(List<T> contenders, int rounds, Turn<T> turn)
      throws IOException, InterruptedException {
    double[][] figures = new double[contenders.size()][rounds];
    List<Integer> order = new ArrayList<>(IntStream.range(0, contenders.size()).boxed().toList());
    Random random = new Random(1);
    for (int round = 0; round < rounds; round++) {
      Collections.shuffle(order, random);
      for (int index : order) {
        figures[index][round] = turn.take(contenders.get(index));
      }
    }
    return figures;
  }
}
