package dev.framelab.workbench.window;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.report.ReportFormat;
import dev.framelab.probes.store.CaptureFile;
import dev.framelab.probes.store.Gif;
import dev.framelab.probes.store.SavedCapture;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Dialogs;
import dev.framelab.workbench.widgets.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;

/** Saves what the window shows as a report, a capture or a GIF, and opens captures. */
final class Exporter {
  private final Session session;
  private final Dialogs dialogs;
  private final Supplier<List<FrameRecord>> framesShown;
  private final Consumer<Path> onSaved;

  Exporter(
      Session session,
      Dialogs dialogs,
      Supplier<List<FrameRecord>> framesShown,
      Consumer<Path> onSaved) {
    this.session = session;
    this.dialogs = dialogs;
    this.framesShown = framesShown;
    this.onSaved = onSaved;
  }

  void export() {
    save(
        "Export report",
        "-report",
        Stream.of(ReportFormat.values())
            .map(format -> filter(format.label(), format.extension()))
            .toList(),
        ReportFormat::write);
  }

  void saveCapture() {
    save("Save capture", "", List.of(captures()), CaptureFile::write);
  }

  void openCapture() {
    FileChooser chooser = new FileChooser();
    chooser.setTitle("Open a capture");
    chooser.getExtensionFilters().add(captures());
    dialogs
        .open(chooser)
        .ifPresent(
            file ->
                inBackground(
                    "Cannot open the capture",
                    () -> {
                      SavedCapture capture = CaptureFile.read(file);
                      Platform.runLater(
                          () -> session.open(String.valueOf(file.getFileName()), capture));
                    }));
  }

  /** The range starts as what the timeline shows. */
  void saveGif() {
    Snapshot run = session.analysis().get().run();
    List<FrameRecord> shown = framesShown.get();
    if (run.stills().isEmpty() || shown.isEmpty()) {
      dialogs.error("Cannot save a GIF", "There are no pictures yet.");
      return;
    }
    long oldest = run.stills().get(0).frame();
    long newest = run.stills().get(run.stills().size() - 1).frame();
    TextField from =
        frameField("gif-from", Math.min(newest, Math.max(oldest, shown.get(0).number())));
    TextField to =
        frameField(
            "gif-to", Math.max(oldest, Math.min(newest, shown.get(shown.size() - 1).number())));
    HBox range = new HBox(8, new Label("From frame"), from, new Label("to"), to);
    range.setAlignment(Pos.CENTER_LEFT);
    Label kept = Widgets.label("Frames " + oldest + " to " + newest + " have pictures.", "muted");
    Platform.runLater(from::requestFocus);
    if (dialogs.ask("Frames for the GIF", new VBox(10, range, kept))) {
      long first = Long.parseLong("0" + from.getText());
      long last = Long.parseLong("0" + to.getText());
      dialogs
          .saveAs("Save GIF", stem(run), List.of(filter("Animated GIF", "gif")))
          .ifPresent(file -> write(file, () -> Gif.write(run, first, last, file)));
    }
  }

  private void save(
      String title,
      String suffix,
      List<FileChooser.ExtensionFilter> kinds,
      BiConsumer<Analysis, Path> writer) {
    // The run as it was at the click. An analysis of its own, since another thread will use it.
    Analysis analysis = session.analysis().get().copy();
    dialogs
        .saveAs(title, stem(analysis.run()) + suffix, kinds)
        .ifPresent(file -> write(file, () -> writer.accept(analysis, file)));
  }

  private void write(Path file, Runnable writer) {
    inBackground(
        "Cannot save " + file.getFileName(),
        () -> {
          writer.run();
          Platform.runLater(() -> onSaved.accept(file));
        });
  }

  private void inBackground(String failure, Runnable work) {
    Runnable job =
        () -> {
          try {
            work.run();
          } catch (BadInputException e) {
            Platform.runLater(() -> dialogs.error(failure, String.valueOf(e.getMessage())));
          }
        };
    new Thread(job, "files").start();
  }

  private static String stem(Snapshot run) {
    return ReportFormat.defaultStem(run.plan().game()).replaceFirst("-report$", "");
  }

  private static FileChooser.ExtensionFilter captures() {
    return filter("Capture", CaptureFile.EXTENSION);
  }

  private static FileChooser.ExtensionFilter filter(String label, String extension) {
    return new FileChooser.ExtensionFilter(label + " (*." + extension + ")", "*." + extension);
  }

  private static TextField frameField(String id, long frame) {
    TextField field = new TextField(Long.toString(frame));
    field.setId(id);
    field.setPrefColumnCount(7);
    field.setTextFormatter(
        new TextFormatter<>(
            change -> change.getControlNewText().matches("\\d{0,15}") ? change : null));
    return field;
  }
}
