package dev.framelab.probes.common.steering;

import java.util.List;

/** A run of a fixed length that loses nothing. */
public record Measurement(int warmup, int frames, boolean fixedTime, List<ScriptedKey> holds) {
  /** So many frames of any JVM are slow, while it compiles the program. */
  public static final int DEFAULT_WARMUP = 120;

  /**
   * A key that the command line holds.
   *
   * @param from the first frame, counting warm-up; -1 is before the game initialises
   * @param to the last frame
   */
  public record ScriptedKey(String key, long from, long to) {
    public static ScriptedKey throughout(String key) {
      return new ScriptedKey(key, -1, Long.MAX_VALUE);
    }
  }

  /** Stands for the frames of a run that is measured until its program ends. */
  public static final int UNTIL_END = 1_000_001;

  public boolean isUntilEnd() {
    return frames == UNTIL_END;
  }

  public long total() {
    return (long) warmup + frames;
  }
}
