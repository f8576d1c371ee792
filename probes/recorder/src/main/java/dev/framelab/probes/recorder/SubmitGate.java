package dev.framelab.probes.recorder;

import java.util.concurrent.locks.LockSupport;

/** The render thread steers the application thread with one number: how many frames it may fill. */
final class SubmitGate {
  static final long ANY = Long.MAX_VALUE;

  private final FrameRecorder frames;
  private volatile long allowed;
  private volatile boolean resting;

  SubmitGate(FrameRecorder frames) {
    this.frames = frames;
  }

  /** Application thread: asks to go on with its next frame, and stops resting if it may. */
  boolean tryPass() {
    boolean may = frames.framesFilled() < allowed;
    if (may) {
      resting = false;
    }
    return may;
  }

  /** Application thread: says that it has begun to wait. */
  void rest() {
    resting = true;
  }

  /** Whether the application thread has filled all the frames that it may, and is waiting. */
  boolean isSettled() {
    return frames.framesFilled() == allowed && resting;
  }

  long allowed() {
    return allowed;
  }

  /** Render thread: sets how many frames may be filled, counted from the start of the run. */
  void allow(long submits) {
    if (allowed != submits) {
      allowed = submits;
      LockSupport.unpark(frames.applicationThread);
    }
  }

  /** Render thread: lowers the number, which is no reason to wake the application thread. */
  void allowAtMost(long submits) {
    allowed = Math.min(allowed, submits);
  }
}
