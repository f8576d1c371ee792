package dev.framelab.engine.loop;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.logging.Journal;

/** Runs a game with no probes, logging to the terminal. */
public final class Standalone {
  private Standalone() {}

  public static Outcome run(
      Game game, boolean paced, boolean batched, WindowState window, Backend.Factory backends) {
    Settings settings = game.settings();
    return EngineRun.run(
        game,
        settings,
        new RunOptions(
            paced,
            false,
            true,
            Long.MAX_VALUE,
            frame -> 0,
            batched ? Conductor.BATCHING : Conductor.NONE),
        window,
        backends,
        new EngineListener() {
          @Override
          public void logged(boolean error, String message) {
            Journal.TERMINAL.logged(error, message);
          }
        });
  }
}
