package dev.framelab.engine.profile;

import dev.framelab.engine.profile.hook.Hook;

/**
 * Gives out zones and counters by name. Any thread may call it, at any time.
 *
 * <pre>{@code
 * static final Zone PHYSICS = Profile.zone("physics");
 * static final Counter ENEMIES = Profile.counter("enemies");
 *
 * try (Zone zone = PHYSICS.open()) {
 *   moveEverything();
 * }
 * ENEMIES.set(count);
 * }</pre>
 */
public final class Profile {
  // They are all made now, so that naming one in the middle of a frame allocates nothing. The last
  // of each array stands for every name past the limit.
  private static final Zone[] ZONES = new Zone[Hook.MAX_ZONES + 1];
  private static final Counter[] COUNTERS = new Counter[Hook.MAX_COUNTERS + 1];

  static {
    for (int id = 0; id < ZONES.length; id++) {
      ZONES[id] = new Zone(id);
    }
    for (int id = 0; id < COUNTERS.length; id++) {
      COUNTERS[id] = new Counter(id);
    }
  }

  private Profile() {}

  /**
   * Returns the zone of that name, which is the same object each time. A program may have 500
   * names. A zone with a further name is counted, but not timed.
   *
   * @param name what FrameLab shows, such as "physics"
   * @return the zone, to be kept in a static field
   * @throws IllegalArgumentException if the name is blank
   */
  public static Zone zone(String name) {
    return ZONES[Hook.ZONES.idOf(name)];
  }

  /**
   * Returns the counter of that name, which is the same object each time. A program may have 100
   * names. A counter with a further name is not recorded.
   *
   * @param name what FrameLab shows, such as "enemies"
   * @return the counter, to be kept in a static field
   * @throws IllegalArgumentException if the name is blank
   */
  public static Counter counter(String name) {
    return COUNTERS[Hook.COUNTERS.idOf(name)];
  }
}
