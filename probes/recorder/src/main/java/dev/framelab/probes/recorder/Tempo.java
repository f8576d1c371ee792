package dev.framelab.probes.recorder;

import dev.framelab.engine.loop.RunOptions;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.recorder.wire.Launch;

/** How time passes for the game: the host's dials, and the pause. Any thread may read them. */
final class Tempo {
  volatile Dials dials;

  /** Only the render thread writes this. It stays true while a paused engine takes a step. */
  volatile boolean paused;

  /** Whether a pause has come since the last update, which makes the real time meaningless. */
  volatile boolean timeLost;

  Tempo(Launch.Start start) {
    dials = start.dials();
    paused = start.paused();
  }

  /** Application thread: a stepped frame counts as 1/60 s, however long the user looked at it. */
  long gameNanos(long elapsedNanos) {
    long nanos = timeLost ? RunOptions.FRAME_NANOS : elapsedNanos;
    if (timeLost && !paused) {
      timeLost = false;
    }
    return (long) (nanos * dials.speed());
  }
}
