package dev.framelab.probes.common.steering;

/**
 * Adds up the time that one thread worked in a frame. The analysis and the engine's freeze on a
 * slow frame must agree on it, so both ask here. It allocates nothing.
 */
public final class BusyTime {
  private BusyTime() {}

  /**
   * What a span adds to its thread's busy time. Waiting is not work, so a wait inside work is taken
   * off again. Work inside other work has been counted already.
   */
  public static long of(long nanos, boolean waits, boolean insideWork) {
    return (waits ? 0 : nanos) - (insideWork ? nanos : 0);
  }
}
