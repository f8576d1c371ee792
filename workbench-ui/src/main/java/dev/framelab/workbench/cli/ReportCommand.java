package dev.framelab.workbench.cli;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.analysis.Finding;
import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.Picture;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.capture.Still;
import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.files.MissingToolException;
import dev.framelab.probes.files.OutputFile;
import dev.framelab.probes.host.GameSpec;
import dev.framelab.probes.host.Measuring;
import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.report.ReportFormat;
import dev.framelab.probes.report.Summary;
import dev.framelab.probes.store.CaptureFile;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import dev.framelab.probes.writeup.PlainTables;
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
    Launch.Measurement measurement = measure.measurement();
    Budgets budgets = measure.budgets();
    WindowState.Size size = measure.size();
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
    Capture capture =
        Measuring.run(
            chosen,
            plan,
            size.width(),
            size.height(),
            (filming ? Launch.Start.FILMING : Launch.Start.PLAIN)
                .withBatched(options.batched())
                .withApi(options.api()),
            line -> err.println(line.text()));
    Analysis analysis = new Analysis(capture.snapshot(), budgets, ownCpp);
    Notice.Ended ended = requireNonNull(analysis.run().ended());
    if (ended.how() == Notice.Ending.BAD_INPUT) {
      throw new BadInputException(ended.message());
    } else if (ended.how() == Notice.Ending.MISSING_TOOL) {
      throw new MissingToolException(ended.message());
    }

    report(analysis, reports);
    if (screenshot != null) {
      Path png = screenshot;
      capture
          .picture()
          .read(picture -> write(png, analysis, file -> OutputFile.write(file, picture::writePng)));
    }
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
    if (screenshot == null) {
      report(analysis, reports);
    } else {
      Picture picture = lastPicture(analysis.run());
      report(analysis, reports);
      write(screenshot, analysis, png -> OutputFile.write(png, picture::writePng));
    }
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
  private Picture lastPicture(Snapshot run) {
    List<FrameRecord> frames = run.history();
    long last = frames.isEmpty() ? -1 : frames.get(frames.size() - 1).number();
    Still still =
        run.stillAt(last)
            .orElseThrow(
                () -> new BadInputException(game + " has no picture for --screenshot to save."));
    PrintWriter err = spec.commandLine().getErr();
    if (still.frame() != last) {
      err.printf("The screenshot is of frame %s: frame %s has no picture.%n", still.frame(), last);
    }
    if ((long) still.width() * still.height() < run.pixels()) {
      err.printf(
          "The screenshot is shrunken to %sx%s: a capture keeps at most %s pixels a side.%n",
          still.width(), still.height(), Still.MAX_SIDE);
    }
    return still.picture();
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
