package dev.framelab.benchmarks.contenders;

import dev.framelab.benchmarks.scene.Swarm;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.sources.engine.EngineSetup;
import dev.framelab.probes.sources.engine.EngineSource;
import dev.framelab.probes.sources.engine.GameSpec;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * The game with its probes on, and a host that reads them: "live" takes every picture that it can,
 * too.
 */
public final class ProbedSwarm {
  private ProbedSwarm() {}

  public static void main(String[] args) throws InterruptedException {
    List<String> properties =
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .filter(flag -> flag.startsWith("-Dbenchmark."))
            .toList();
    try (EngineSource engine =
        new EngineSource(
            EngineSetup.unattended(
                new GameSpec("swarm", SwarmGame.class.getName(), List.of(), properties),
                new RunPlan("swarm", false, null),
                GraphicsApi.OPENGL,
                Dials.NORMAL,
                args[0].equals("live"),
                new Command.Resize(Swarm.SIDE, Swarm.SIDE)),
            line -> {})) {
      engine.awaitEnd(Long.MAX_VALUE);
    }
  }
}
