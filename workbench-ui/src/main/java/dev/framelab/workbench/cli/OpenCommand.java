package dev.framelab.workbench.cli;

import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.window.Workbench;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code framelab open}. */
@Command(name = "open", description = "Browse a saved capture in the workbench.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class OpenCommand implements Runnable {
  @Parameters(paramLabel = "CAPTURE", description = "A .flcap file.")
  private Path file;

  @Override
  public void run() {
    CaptureFile capture = CaptureFile.read(file);
    Display.require("report " + file);
    GameCatalog catalog = new GameCatalog(List.of(), List.of(), null);
    Workbench.open(
        catalog,
        () -> {
          Session session =
              new Session(
                  catalog.resolve(GameCatalog.DEFAULT),
                  String.valueOf(file.getFileName()),
                  capture);
          session.ownCode().set(new LibraryOptions().forWindow()); // For the games that follow.
          return session;
        },
        CppSetup.NONE,
        /* offerChoices= */ false);
  }
}
