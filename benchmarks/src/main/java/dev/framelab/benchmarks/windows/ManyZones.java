package dev.framelab.benchmarks.windows;

import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.profile.Counter;
import dev.framelab.engine.profile.Profile;
import dev.framelab.engine.profile.Zone;

/** Ten thousand zones a frame, nested three deep, and a counter. */
@SuppressWarnings("try") // A zone's variable is there only to be closed.
public final class ManyZones implements Game {
  private static final Zone SQUAD = Profile.zone("squad");
  private static final Zone UNIT = Profile.zone("unit");
  private static final Zone THINK = Profile.zone("think");
  private static final Zone MOVE = Profile.zone("move");
  private static final Counter FRAMES = Profile.counter("frames");

  private long frames;

  @Override
  public void submit(Graphics graphics) {
    for (int squad = 0; squad < 100; squad++) {
      try (Zone zone = SQUAD.open()) {
        for (int unit = 0; unit < 33; unit++) {
          unit();
        }
      }
    }
    FRAMES.set((double) ++frames);
  }

  private static void unit() {
    try (Zone zone = UNIT.open()) {
      THINK.open().close();
      MOVE.open().close();
    }
  }
}
