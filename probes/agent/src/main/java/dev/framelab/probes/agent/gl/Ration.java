package dev.framelab.probes.agent.gl;

import dev.framelab.probes.agent.game.Watch;

/**
 * Limits costly work. It allows a burst, as when a level loads, and then a little in each frame.
 */
final class Ration {
  static final int BURST = 5_000;
  static final int EACH_FRAME = 50;

  private final String whenSpent;
  private long left = BURST;
  private int lastFrame;
  private boolean said;

  /** The user is told that sentence the first time that it runs out. */
  Ration(String whenSpent) {
    this.whenSpent = whenSpent;
  }

  synchronized boolean take(Watch watch) {
    int frame = watch.stream().frame();
    left = Math.min(BURST, left + (long) (frame - lastFrame) * EACH_FRAME);
    lastFrame = frame;
    if (left > 0) {
      left--;
      return true;
    } else if (!said) {
      said = true;
      Watch.say(whenSpent);
    }
    return false;
  }
}
