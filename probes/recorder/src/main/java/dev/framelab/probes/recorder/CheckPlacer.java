package dev.framelab.probes.recorder;

import dev.framelab.probes.jvm.HeapChecks;

/** Finds a good moment in the engine's two threads for each heap check that is due. */
final class CheckPlacer {
  private static final int MOST_FRAMES_PUT_OFF = 5;

  private final HeapChecks checks;
  private int putOff;

  CheckPlacer(HeapChecks checks) {
    this.checks = checks;
  }

  /** Render thread, between two frames. */
  void afterFrame(FrameRecorder frames) {
    if (checks.mayBeDue(frames.framesDone(), frames.collections)) {
      frames.enterProbe();
      if (checks.isDue(frames.collections)) {
        checkAtAGoodMoment(frames);
      }
      frames.leaveProbe();
    }
  }

  /**
   * A sleep or a wait for a lock goes on while the clock stands still, and would seem shorter than
   * it was. So a check waits until the game is between its hooks, unless it never is.
   */
  private void checkAtAGoodMoment(FrameRecorder frames) {
    try {
      if (frames.applicationGate.close() || putOff >= MOST_FRAMES_PUT_OFF) {
        putOff = 0;
        checks.check(frames.collections);
      } else {
        putOff++;
      }
    } finally {
      frames.applicationGate.open();
    }
  }
}
