package dev.framelab.workbench.rendering;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.sources.engine.EngineSetup;
import dev.framelab.probes.sources.engine.EngineSource;
import dev.framelab.workbench.games.GameCatalog;
import java.util.List;

/** Runs a sample in an engine process of its own, with no key held. */
final class SampleProcess {
  private SampleProcess() {}

  /** With null for {@code objects}, the sample keeps its own number. */
  static EngineSource start(GraphicsApi api, String name, Integer objects, int width, int height) {
    return new EngineSource(
        EngineSetup.unattended(
            new GameCatalog(List.of(), List.of(), objects).resolve(name),
            new RunPlan(name, true, null),
            api,
            Dials.NORMAL,
            false,
            new Command.Resize(width, height)),
        line -> {});
  }
}
