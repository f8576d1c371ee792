package dev.framelab.probes.agent.zones;

import dev.framelab.probes.agent.game.Watch;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Turns the engine's id of a name into the stream's. Any thread may use it. */
final class NameIds {
  private static final int UNKNOWN = -1;

  /** Threads that race for an entry write the same value. The last stands for no name. */
  private final int[] ids;

  private final IntFunction<String> names;

  NameIds(int limit, IntFunction<String> names) {
    this.names = names;
    ids = new int[limit + 1];
    Arrays.fill(ids, 0, limit, UNKNOWN);
  }

  int of(int id, Watch watch) {
    if (ids[id] == UNKNOWN) {
      watch.overhead().begin();
      ids[id] = watch.stream().text(names.apply(id));
      watch.overhead().end();
    }
    return ids[id];
  }
}
