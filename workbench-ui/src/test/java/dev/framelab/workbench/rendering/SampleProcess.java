package dev.framelab.workbench.rendering;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.host.EngineProcess;
import dev.framelab.probes.wire.HostKeys;
import dev.framelab.probes.wire.Launch;
import dev.framelab.workbench.games.GameCatalog;
import java.util.List;

/** Runs a sample in an engine process of its own, with no key held. */
final class SampleProcess {
  private SampleProcess() {}

  /** With null for {@code objects}, the sample keeps its own number. */
  static EngineProcess start(GraphicsApi api, String name, Integer objects, int width, int height) {
    return new EngineProcess(
        new GameCatalog(List.of(), List.of(), objects).resolve(name),
        new RunPlan(name, true, null),
        width,
        height,
        Launch.Start.PLAIN.withApi(api),
        () -> HostKeys.NONE,
        line -> {});
  }
}
