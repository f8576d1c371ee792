package dev.framelab.workbench.cli;

import dev.framelab.probes.cpp.Instrumenter;
import dev.framelab.probes.cpp.Instrumenter.Outcome;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code framelab instrument FOLDER}. */
@Command(
    name = "instrument",
    description =
        "Add FrameLab's hooks to a course solution, so that its engine can be watched. None of"
            + " your files is changed.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class InstrumentCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FOLDER", description = "The solution's folder, or its .sln file.")
  private Path folder;

  @Option(names = "--undo", description = "Take the hooks out again.")
  private boolean undo;

  @Override
  public void run() {
    Outcome outcome = undo ? Instrumenter.undo(folder) : Instrumenter.add(folder);
    outcome.message().lines().forEach(spec.commandLine().getOut()::println);
  }
}
