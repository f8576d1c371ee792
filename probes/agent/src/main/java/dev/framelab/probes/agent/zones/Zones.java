package dev.framelab.probes.agent.zones;

import dev.framelab.probes.agent.game.Libraries;
import dev.framelab.probes.agent.game.Meter;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.hook.Hook;
import dev.framelab.probes.agent.stream.Lane;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** Records the zones and counters of a game that uses the engine's package {@code profile}. */
public final class Zones implements Meter {
  private static final String ENGINE_HOOK = "dev/framelab/engine/profile/hook/Hook";

  /** There is one for each class loader that has loaded the package, so usually one or none. */
  private static final List<GameMarks> ALL = new CopyOnWriteArrayList<>();

  private final Watch watch;

  public Zones(Watch watch) {
    this.watch = watch;
  }

  /** Every thread waits for a class to be initialised, so none can miss the watcher. */
  @Hook(value = "<clinit>", owner = ENGINE_HOOK)
  public static void engineLoaded() {
    ALL.add((GameMarks) Libraries.bridgeTo(ENGINE_HOOK, Supplier.class, "EngineWatcher").get());
  }

  @Override
  public void presented(Lane lane) {
    for (int i = 0; i < ALL.size(); i++) {
      ALL.get(i).frameEnded(watch);
    }
  }

  @Override
  public void exiting() {
    ALL.forEach(GameMarks::tellMisuses);
  }
}
