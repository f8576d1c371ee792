package dev.framelab.probes.host;

import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.wire.HostKeys;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import java.time.Duration;
import java.util.function.Consumer;

/** Runs a game for a report, and waits for it. */
public final class Measuring {
  private static final Duration NO_FRAME = Duration.ofSeconds(10);

  /** Starting a JVM and compiling a game are not the game's hang, but must not last for ever. */
  private static final Duration NO_START = Duration.ofSeconds(30);

  private Measuring() {}

  /** Returns the capture, whole or partial. */
  public static Capture run(
      GameSpec game,
      RunPlan plan,
      int width,
      int height,
      Launch.Start start,
      Consumer<Notice.Line> lines)
      throws InterruptedException {
    try (EngineProcess engine =
        new EngineProcess(game, plan, width, height, start, () -> HostKeys.NONE, lines)) {
      while (!engine.awaitEnd(100)) {
        Duration limit = engine.hasStarted() ? NO_FRAME : NO_START;
        if (engine.silence().compareTo(limit) > 0) {
          engine.killAsHung(
              "The game made no frame for " + limit.toSeconds() + " s, and was stopped.");
        }
      }
      return engine.capture();
    }
  }
}
