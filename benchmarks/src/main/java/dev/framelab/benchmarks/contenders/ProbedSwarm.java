package dev.framelab.benchmarks.contenders;

import dev.framelab.benchmarks.scene.Swarm;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.host.EngineProcess;
import dev.framelab.probes.host.GameSpec;
import dev.framelab.probes.wire.HostKeys;
import dev.framelab.probes.wire.Launch;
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
    try (EngineProcess engine =
        new EngineProcess(
            new GameSpec("swarm", SwarmGame.class.getName(), List.of(), properties),
            new RunPlan("swarm", false, null),
            Swarm.SIDE,
            Swarm.SIDE,
            args[0].equals("live") ? Launch.Start.FILMING : Launch.Start.PLAIN,
            () -> HostKeys.NONE,
            line -> {})) {
      engine.awaitEnd(Long.MAX_VALUE);
    }
  }
}
