package dev.framelab.probes.recorder;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Chooses which of the game's retains and releases get a stack trace. A trace costs hundreds of
 * times what the call does, so a frame has three allowances, and none can use up another.
 *
 * <p>Any thread may ask, and asking allocates nothing. The allowances are atomic. The other fields
 * only steer the choice, so threads may race for them.
 */
final class TraceBudget {
  /** For the release that first leaves the game without an asset. Each load has only one. */
  static final int LAST_RELEASES = 256;

  /** For calls on assets that have had few calls lately. */
  static final int RARE_CALLS = 24;

  /** For all other calls. */
  static final int OTHER_CALLS = 24;

  /** Up to this many other calls a frame are all traced. */
  static final int FEW = 16;

  /** Where there are more, about this many a frame are picked at random. */
  private static final int PICKED = 2;

  /** A new high is traced for its own sake only while the frame has traced fewer other calls. */
  private static final int HIGHS = 4;

  /** An asset's calls are rare while its heat is at most this. */
  private static final int MOST_RARE_HEAT = 8;

  private static final double FADE = 15.0 / 16;

  private static final int FRAMES_TO_HALVE_HEAT = 32;

  private final AtomicInteger lastReleases = new AtomicInteger();
  private final AtomicInteger rareCalls = new AtomicInteger();
  private final AtomicInteger otherCalls = new AtomicInteger();
  private volatile long frame;
  private int others;
  private int othersBefore;
  private long random = 1;

  /** What the budget remembers of one asset. */
  static final class Habits {
    /** Each call adds 1, and it fades with time. */
    private int heat;

    private long period;
    private int highestShare = 1;
    private long frameOfHigh = -1;
    private boolean givenUp;
  }

  /** Whether to trace a call in frame {@code now} that leaves the game with that share. */
  boolean allows(Habits asset, int share, long now) {
    if (now > frame) {
      begin(now);
    }
    boolean rare = warm(asset, now) <= MOST_RARE_HEAT;
    boolean newHigh = share > asset.highestShare;
    if (newHigh) {
      asset.highestShare = share;
    }
    if (share == 0 && !asset.givenUp) {
      asset.givenUp = true;
      if (take(lastReleases, LAST_RELEASES)) {
        return true;
      }
    }
    if (rare && take(rareCalls, RARE_CALLS)) {
      return true;
    }
    others++;
    // A leak shows as a new high. Most of the allowance is kept from these, for the random picks.
    if (newHigh && asset.frameOfHigh != now && take(otherCalls, HIGHS)) {
      asset.frameOfHigh = now;
      return true;
    }
    return isPicked() && take(otherCalls, OTHER_CALLS);
  }

  /**
   * The frames before tell how many calls to expect, and each of those has the same chance. Calls
   * beyond them are something new, so the first is sure to be picked and the rest ever less so.
   */
  private boolean isPicked() {
    int expected = Math.max(FEW, othersBefore);
    int beyond = others - expected;
    return beyond > 0 ? chance(1, beyond) : expected == FEW || chance(PICKED, expected);
  }

  /** Knuth's linear congruential generator, whose upper half is random enough for this. */
  private boolean chance(int some, int among) {
    random = random * 6364136223846793005L + 1442695040888963407L;
    return (((random >>> 32) * among) >>> 32) < some;
  }

  private synchronized void begin(long now) {
    if (now > frame) {
      // The most calls of any recent frame. It fades by a sixteenth in each frame.
      double faded =
          Math.max(others, othersBefore * FADE) * Math.pow(FADE, (double) (now - frame - 1));
      othersBefore = (int) faded;
      others = 0;
      lastReleases.set(0);
      rareCalls.set(0);
      otherCalls.set(0);
      frame = now;
    }
  }

  private static int warm(Habits asset, long now) {
    long period = now / FRAMES_TO_HALVE_HEAT;
    if (period > asset.period) {
      asset.heat >>= (int) Math.min(31, period - asset.period);
      asset.period = period;
    }
    asset.heat = Math.min(asset.heat + 1, 8 * MOST_RARE_HEAT);
    return asset.heat;
  }

  private static boolean take(AtomicInteger used, int most) {
    for (int before = used.get(); before < most; before = used.get()) {
      if (used.compareAndSet(before, before + 1)) {
        return true;
      }
    }
    return false;
  }
}
