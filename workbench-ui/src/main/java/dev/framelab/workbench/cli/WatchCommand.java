package dev.framelab.workbench.cli;

import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.window.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code framelab watch}. */
@Command(
    name = "watch",
    description =
        "Open the workbench on a Java game or a C++ program of your own. With no command, on the next one that starts.",
    showEndOfOptionsDelimiterInUsageHelp = true,
    sortOptions = false,
    modelTransformer = WatchCommand.HideConfig.class)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class WatchCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "COMMAND",
      arity = "0..*",
      description =
          "Whatever starts an LWJGL game, or a C++ program that has the hooks or framelab.h.")
  private List<String> command = new ArrayList<>();

  @Option(
      names = "--allocation-sites",
      description = "Trace every Java allocation to its line. Slows the game.")
  private boolean traced;

  @Mixin private LibraryOptions libraries;
  @Mixin private OwnCppOptions cpp;

  /** The option is still parsed, so that its refusal can give the reason. */
  static final class HideConfig implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      OptionSpec config = command.findOption("--config");
      return command.remove(config).addOption(config.toBuilder().hidden(true).build());
    }
  }

  @Override
  public Integer call() {
    if (spec.commandLine().getParseResult().hasMatchedOption("--config")) {
      throw new BadInputException(
          "watch takes the configuration from the program, so it has no use for --config. The memory lab can show the other one.");
    }
    OwnCode ownCode = libraries.forWindow();
    Display.require("record -- COMMAND");
    GameCatalog catalog = new GameCatalog(List.of(), List.of(), null);
    return Workbench.open(
        catalog,
        () -> new Session(catalog.resolve(GameCatalog.DEFAULT), command, traced, ownCode),
        cpp.setup(spec.commandLine().getErr()),
        /* offerChoices= */ false);
  }
}
