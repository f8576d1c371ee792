package dev.framelab.workbench.cli;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.common.files.OutputFile;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.PlainTables;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.steering.Command.Resize;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.reports.ReportFormat;
import dev.framelab.probes.reports.Summary;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.Picture;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.Thumbnail;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.probes.sources.engine.EngineSetup;
import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.probes.sources.engine.Measuring;
import dev.framelab.workbench.games.GameCatalog;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code framelab report}. */
@Command(
    name = "report",
    description =
        "Measure a game without a window, or read a capture, and write a frame-budget report.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReportCommand implements Callable<Integer> {
  private static final int MAX_FINDINGS_PRINTED = 20;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "GAME|CAPTURE",
      arity = "0..1",
      description = {Main.GAME_HELP, "Or a saved .flcap file."})
  private String game = GameCatalog.DEFAULT;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "A .html, .md, .json, .csv, .trace.json or .flcap file to write. Repeatable (default: GAME-report.html).")
  private List<Path> outputs = new ArrayList<>();

  @Option(names = "--screenshot", paramLabel = "FILE.png", description = "Save the last frame.")
  private @Nullable Path screenshot;

  @Mixin private MeasureOptions measure;
  @Mixin private GameOptions options;
  @Mixin private OwnCppOptions cpp;

  @Override
  public Integer call() throws InterruptedException, IOException {
    Analysis analysis = CaptureFile.isCapture(game) ? reportCapture() : reportRun();
    return analysis.passed() ? 0 : 1;
  }

  private Analysis reportRun() throws InterruptedException {
    PrintWriter err = spec.commandLine().getErr();
    GameSpec chosen = options.resolve(game, err);
    Measurement measurement = measure.measurement();
    Budgets budgets = measure.budgets();
    Resize size = measure.size();
    List<Path> reports = checkedOutputs(chosen.name());
    boolean filming =
        reports.stream().anyMatch(file -> ReportFormat.of(file) == ReportFormat.CAPTURE);
    CppBudget ownCpp = cpp.budget(err);

    err.printf(
        "Measuring %s: %s after %s of warm-up.%n",
        chosen.name(),
        Figures.count(measurement.frames(), "frame"),
        Figures.count(measurement.warmup()));
    RunPlan plan = new RunPlan(chosen.name(), options.paced(), measurement);
    Dials dials = Dials.NORMAL.withBatched(options.batched());
    Recording recording =
        Measuring.run(
            EngineSetup.unattended(chosen, plan, options.api(), dials, filming, size),
            line -> err.println(line.text()));
    Analysis analysis = new Analysis(recording.snapshot(), budgets, ownCpp);
    Ended ended = requireNonNull(analysis.run().ended());
    if (ended.ending() == Ended.Ending.BAD_INPUT) {
      throw new BadInputException(ended.message());
    } else if (ended.ending() == Ended.Ending.MISSING_TOOL) {
      throw new MissingToolException(ended.message());
    }

    report(analysis, reports);
    recording.album().latest().read(picture -> saveScreenshot(analysis, picture));
    return analysis;
  }

  private Analysis reportCapture() throws IOException {
    refuseOptionsOfARun();
    Path file = SavedFiles.path(game);
    List<Path> reports =
        checkedOutputs(String.valueOf(file.getFileName()).replaceFirst("(?i)\\.flcap$", ""));
    SavedFiles.refuseReplacing(List.of(file), reports);
    Analysis saved = CaptureFile.read(file).analysis();
    Budgets budgets = measure.budgetsOver(saved.budgets());
    CppBudget ownCpp = cpp.budget(spec.commandLine().getErr());
    Analysis analysis =
        new Analysis(saved.run(), budgets, ownCpp != null ? ownCpp : saved.ownCpp());
    Picture picture = screenshot == null ? null : lastPicture(analysis.run());
    report(analysis, reports);
    saveScreenshot(analysis, picture);
    return analysis;
  }

  private void refuseOptionsOfARun() {
    Stream.of("measure", "options")
        .flatMap(mixin -> requireNonNull(spec.mixins().get(mixin)).options().stream())
        .map(OptionSpec::longestName)
        .filter(name -> !MeasureOptions.isBudget(name))
        .filter(spec.commandLine().getParseResult()::hasMatchedOption)
        .findFirst()
        .ifPresent(
            name -> {
              throw new BadInputException(
                  "%s says how to run a game, but %s is a capture of a run that is over. A capture takes --out, --screenshot, the --max budgets and --cpp."
                      .formatted(name, game));
            });
  }

  /** Says if it is not the last frame's, or not of that frame's size. */
  private Picture lastPicture(Run run) {
    long last = run.newestFrame();
    Thumbnail thumbnail =
        run.pictures()
            .at(last)
            .orElseThrow(
                () -> new BadInputException(game + " has no picture for --screenshot to save."));
    PrintWriter err = spec.commandLine().getErr();
    if (thumbnail.frame() != last) {
      err.printf(
          "The screenshot is of frame %s: frame %s has no picture.%n", thumbnail.frame(), last);
    }
    if ((long) thumbnail.width() * thumbnail.height() < run.pictures().pixels()) {
      err.printf(
          "The screenshot is shrunken to %sx%s: a capture keeps at most %s pixels a side.%n",
          thumbnail.width(), thumbnail.height(), Thumbnail.MAX_SIDE);
    }
    return thumbnail.picture();
  }

  private void saveScreenshot(Analysis analysis, @Nullable Picture picture) {
    if (screenshot != null && picture != null) {
      write(screenshot, analysis, png -> OutputFile.write(png, picture::writePng));
    }
  }

  private void report(Analysis analysis, List<Path> reports) {
    print(analysis);
    for (Path report : reports) {
      write(report, analysis, file -> ReportFormat.write(analysis, file));
    }
  }

  private List<Path> checkedOutputs(String name) {
    List<Path> reports =
        outputs.isEmpty() && screenshot == null
            ? List.of(Path.of(ReportFormat.defaultStem(name) + ".html"))
            : outputs;
    reports.forEach(ReportFormat::of);
    reports.forEach(OutputFile::check);
    if (screenshot != null) {
      if (!screenshot.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
        throw new BadInputException("--screenshot writes a .png file, but got " + screenshot + ".");
      }
      OutputFile.check(screenshot);
    }
    return reports;
  }

  private void print(Analysis analysis) {
    PrintWriter out = spec.commandLine().getOut();
    out.printf(
        "%s: %s. %s%n",
        PlainTables.printable(analysis.run().plan().game()),
        analysis.passed() ? "pass" : "fail",
        Summary.verdict(analysis));
    String machineNote = analysis.slowFrames().machineNote();
    if (!machineNote.isEmpty()) {
      out.println(machineNote);
    }
    for (Summary.Headline headline : Summary.headlines(analysis)) {
      out.printf("  %-21s %11s  %s%n", headline.label(), headline.value(), headline.against());
    }
    for (Finding finding : analysis.findings().stream().limit(MAX_FINDINGS_PRINTED).toList()) {
      out.printf(
          "%s %s: %s%n  %s%n",
          finding.severity().id(),
          finding.id(),
          PlainTables.printable(finding.message()),
          finding.remedy());
      finding
          .detail()
          .lines()
          .map(line -> PlainTables.printable(line.replace("\t", "    ")))
          .forEach(spec.commandLine().getErr()::println);
    }
    if (analysis.findings().size() > MAX_FINDINGS_PRINTED) {
      out.println("The report lists more findings.");
    }
  }

  /** A partial result never replaces an earlier file: it goes beside it. */
  private void write(Path file, Analysis analysis, Consumer<Path> writer) {
    Path destination = file;
    if (analysis.partial() && file.toFile().length() > 0) {
      destination =
          file.resolveSibling(
              String.valueOf(file.getFileName())
                  .replaceFirst("(?i)(\\.trace)?\\.[^.]+$", ".partial$0"));
      spec.commandLine()
          .getErr()
          .println("The result is partial, so " + file + " is left as it was.");
    }
    writer.accept(destination);
    spec.commandLine().getErr().println("Wrote " + destination.toAbsolutePath());
  }
}
