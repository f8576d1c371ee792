package dev.framelab.engine.profile.hook;

import org.jspecify.annotations.Nullable;

/** Where a game's zones and counters meet the recorder. */
public final class Hook {
  public static final int MAX_ZONES = 500;
  public static final int MAX_COUNTERS = 100;
  public static final Names ZONES = new Names(MAX_ZONES);
  public static final Names COUNTERS = new Names(MAX_COUNTERS);

  /** It is not volatile, so that the compiler can lift the check for a watcher out of a loop. */
  private static @Nullable Watcher watcher;

  private Hook() {}

  /** Call it before any of the game's code runs. A thread that runs already may never see it. */
  public static void watch(@Nullable Watcher next) {
    watcher = next;
  }

  public static @Nullable Watcher watcher() {
    return watcher;
  }
}
