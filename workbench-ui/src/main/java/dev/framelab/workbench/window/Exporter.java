package dev.framelab.workbench.window;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.report.ReportFormat;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Dialogs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.FileChooser;

/** Saves the report of what the window shows. */
final class Exporter {
  private final Session session;
  private final Dialogs dialogs;
  private final Consumer<Path> onSaved;

  Exporter(Session session, Dialogs dialogs, Consumer<Path> onSaved) {
    this.session = session;
    this.dialogs = dialogs;
    this.onSaved = onSaved;
  }

  void export() {
    // The run as it was at the click. An analysis of its own, since another thread will use it.
    Analysis analysis = session.analysis().get().copy();
    String stem = ReportFormat.defaultStem(analysis.run().plan().game());
    FileChooser chooser = new FileChooser();
    chooser.setTitle("Export report");
    chooser.setInitialFileName(stem);
    for (ReportFormat format : ReportFormat.values()) {
      String pattern = "*." + format.extension();
      chooser
          .getExtensionFilters()
          .add(new FileChooser.ExtensionFilter(format.label() + " (" + pattern + ")", pattern));
    }
    dialogs
        .save(chooser)
        .flatMap(chosen -> withExtension(chosen, chooser))
        .ifPresent(file -> write(analysis, file));
  }

  /** GTK's dialog does not add the chosen format's ending, and so has not asked about that file. */
  private Optional<Path> withExtension(Path chosen, FileChooser chooser) {
    if (ReportFormat.find(chosen).isPresent()) {
      return Optional.of(chosen);
    }
    FileChooser.ExtensionFilter filter =
        requireNonNullElse(
            chooser.getSelectedExtensionFilter(), chooser.getExtensionFilters().get(0));
    Path file =
        chosen.resolveSibling(chosen.getFileName() + filter.getExtensions().get(0).substring(1));
    return !Files.exists(file) || dialogs.confirm("Export report", file + " exists. Replace it?")
        ? Optional.of(file)
        : Optional.empty();
  }

  private void write(Analysis analysis, Path file) {
    Runnable job =
        () -> {
          try {
            ReportFormat.write(analysis, file);
            Platform.runLater(() -> onSaved.accept(file));
          } catch (BadInputException e) {
            Platform.runLater(
                () -> dialogs.error("Cannot export the report", String.valueOf(e.getMessage())));
          }
        };
    new Thread(job, "export").start();
  }
}
