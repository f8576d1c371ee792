package dev.framelab.probes.agent.bridged;

import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Gives the agent's own objects numbers that the game is unlikely to meet. A game that deletes or
 * binds a wrong number would otherwise hit them, and behave differently under FrameLab.
 */
final class FarNames {
  private static final int SKIPPED = 2_000;

  private FarNames() {}

  static int[] take(int count, Consumer<int[]> generate, Consumer<int[]> delete) {
    int[] names = new int[SKIPPED + count];
    generate.accept(names);
    delete.accept(Arrays.copyOf(names, SKIPPED));
    return Arrays.copyOfRange(names, SKIPPED, names.length);
  }
}
