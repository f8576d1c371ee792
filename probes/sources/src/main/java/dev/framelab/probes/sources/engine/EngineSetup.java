package dev.framelab.probes.sources.engine;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.recorder.wire.KeyNames;
import dev.framelab.probes.recorder.wire.Launch;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How FrameLab's engine is to run a game, from its first frame on.
 *
 * @param paused whether to hold the engine before its first submit
 * @param filming whether to take pictures all the time, and not only those that a report needs
 * @param keys those that are held from before the game initialises
 */
public record EngineSetup(
    GameSpec game,
    RunPlan plan,
    GraphicsApi api,
    Dials dials,
    boolean paused,
    boolean filming,
    Command.Resize size,
    Command.HoldKeys keys) {
  /** For a run that nobody pauses or holds a key in. */
  public static EngineSetup unattended(
      GameSpec game,
      RunPlan plan,
      GraphicsApi api,
      Dials dials,
      boolean filming,
      Command.Resize size) {
    return new EngineSetup(
        game, plan, api, dials, /* paused= */ false, filming, size, Command.HoldKeys.NONE);
  }

  /** The engine's name for a key, such as "Space", from that name in any letter case. */
  public static Optional<String> key(String name) {
    String joined = name.replaceFirst("(?i)^mouse[-_ ]", "Mouse");
    return KeyNames.ALL.stream().filter(joined::equalsIgnoreCase).findFirst();
  }

  /** A recording that nothing has been told yet. */
  public Recording newRecording() {
    Recording recording = new Recording(plan, HandOff.outline(KeyNames.ALL));
    if (game.traced()) {
      recording.heap().trace();
    }
    return recording;
  }

  Launch launch(Path sharedFile) {
    return new Launch(
        game.game(),
        Boolean.TRUE.equals(plan.paced()),
        plan.measurement(),
        sharedFile.toString(),
        plan.ownCode().text(),
        new Launch.Start(dials, paused, filming, api));
  }
}
