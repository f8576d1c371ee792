package dev.framelab.workbench.cli;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.sources.engine.EngineJvm;
import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.handoff.Lab;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code framelab run}. */
@Command(name = "run", description = "Run a game alone, in its own window. Esc closes it.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "GAME", arity = "0..1", description = Main.GAME_HELP)
  private String game = GameCatalog.DEFAULT;

  @Mixin private GameOptions options;

  @Override
  public Integer call() throws InterruptedException {
    Optional<Lab> lab = Lab.named(game);
    if (lab.isPresent()) {
      return HandOffCommands.open(lab.get(), spec.commandLine());
    }
    if (options.traced()) {
      throw new BadInputException(
          "--allocation-sites needs the probes, and 'run' has none. Use it with 'report', or with the workbench.");
    }
    GameSpec chosen = options.resolve(game, spec.commandLine().getErr());
    Display.require("report " + game);
    return EngineJvm.runInOwnWindow(
        chosen, options.paced(), options.batched(), options.api(), options.libraries().ownCode());
  }
}
