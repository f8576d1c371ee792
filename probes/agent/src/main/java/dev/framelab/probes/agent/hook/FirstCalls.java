package dev.framelab.probes.agent.hook;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Takes each hook's first calls off the game's account. They load and link the agent's classes,
 * which takes milliseconds and much heap. Later calls are too quick to be worth measuring.
 */
public final class FirstCalls {
  private static final int USUALLY_MEASURED = 100;

  /** Two hooks share a count only if there are more than this. */
  private static final int[] CALLS = new int[4_096];

  private static final AtomicInteger HOOKS = new AtomicInteger();

  private static volatile @Nullable Account account;
  private static int measured;

  /** Where the agent's own work is added up. */
  public interface Account {
    void begin();

    void end();
  }

  private FirstCalls() {}

  /** With {@code all}, every call is measured, for a run whose bytes matter more than its time. */
  public static void chargeTo(Account agents, boolean all) {
    account = agents;
    measured = all ? Integer.MAX_VALUE : USUALLY_MEASURED;
  }

  /**
   * Returns what {@link #leave} must be given. Threads may miscount together, which is harmless.
   */
  public static @Nullable Account enter(int hook) {
    Account agents = CALLS[hook] < measured ? account : null;
    if (agents != null) {
      CALLS[hook]++;
      agents.begin();
    }
    return agents;
  }

  public static void leave(@Nullable Account agents) {
    if (agents != null) {
      agents.end();
    }
  }

  static int newHook() {
    return HOOKS.getAndIncrement() % CALLS.length;
  }
}
