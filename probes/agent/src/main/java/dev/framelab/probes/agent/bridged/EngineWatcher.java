package dev.framelab.probes.agent.bridged;

import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.engine.profile.hook.Watcher;
import dev.framelab.probes.agent.hook.Gate;
import dev.framelab.probes.agent.zones.GameMarks;
import java.util.function.Supplier;

/** Hears of the zones and counters of the copy of FrameLab's engine that a game has brought. */
public final class EngineWatcher implements Watcher, Supplier<GameMarks> {
  private final GameMarks marks =
      new GameMarks(Hook.MAX_ZONES, Hook.ZONES::get, Hook.MAX_COUNTERS, Hook.COUNTERS::get);

  /** Starts to listen, and gives what it has heard. */
  @Override
  public GameMarks get() {
    Hook.watch(this);
    return marks;
  }

  @Override
  public void opened(int zone) {
    if (!Gate.hasClosed()) {
      marks.opened(zone);
    }
  }

  @Override
  public void closed(int zone) {
    if (!Gate.hasClosed()) {
      marks.closed(zone);
    }
  }

  @Override
  public void counted(int counter, double value) {
    marks.counted(counter, value);
  }
}
