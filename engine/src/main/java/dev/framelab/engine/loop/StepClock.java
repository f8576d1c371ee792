package dev.framelab.engine.loop;

import dev.framelab.engine.limits.Limits;

/** Cuts real time into fixed simulation steps. It counts whole nanoseconds, so nothing drifts. */
final class StepClock {
  private static final double NANOS_PER_SECOND = 1e9;

  private final long stepNanos;
  private long systemNanos;
  private long steppedNanos;
  private long remainderNanos;
  private double rate = 1;

  StepClock(int stepsPerSecond) {
    stepNanos = Math.round(NANOS_PER_SECOND / stepsPerSecond);
  }

  /** Lets real time pass, and returns how many steps are due. The rest carries over. */
  int advance(long elapsedNanos) {
    systemNanos += elapsedNanos;
    remainderNanos += Math.round(Math.min(elapsedNanos, Limits.ELAPSED_NANOS) * rate);
    int steps = (int) Math.min(remainderNanos / stepNanos, Limits.STEPS_PER_ITERATION);
    remainderNanos -= steps * stepNanos;
    steppedNanos += steps * stepNanos;
    return steps;
  }

  void setRate(float rate) {
    if (!(rate >= 0 && rate <= Limits.SIMULATION_RATE)) {
      throw new IllegalArgumentException(
          "The simulation rate must be from 0 to " + Limits.SIMULATION_RATE + ", but is " + rate);
    }
    this.rate = rate;
  }

  float stepSeconds() {
    return seconds(stepNanos);
  }

  float remainderSeconds() {
    return seconds(remainderNanos);
  }

  float systemSeconds() {
    return seconds(systemNanos);
  }

  float simulationSeconds() {
    return seconds(steppedNanos + remainderNanos);
  }

  private static float seconds(long nanos) {
    return (float) (nanos / NANOS_PER_SECOND);
  }
}
