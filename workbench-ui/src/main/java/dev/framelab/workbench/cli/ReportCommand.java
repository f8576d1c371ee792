package dev.framelab.workbench.cli;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.analysis.Finding;
import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.files.MissingToolException;
import dev.framelab.probes.files.OutputFile;
import dev.framelab.probes.host.GameSpec;
import dev.framelab.probes.host.Measuring;
import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.report.ReportFormat;
import dev.framelab.probes.report.Summary;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import dev.framelab.workbench.games.GameCatalog;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code framelab report}. */
@Command(
    name = "report",
    description = "Measure a game without a window, and write a frame-budget report.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReportCommand implements Callable<Integer> {
  private static final int MAX_FINDINGS_PRINTED = 20;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "GAME", arity = "0..1", description = Main.GAME_HELP)
  private String game = GameCatalog.DEFAULT;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "A .html, .md, .json or .csv file to write. Repeatable (default: GAME-report.html).")
  private List<Path> outputs = new ArrayList<>();

  @Option(names = "--screenshot", paramLabel = "FILE.png", description = "Save the last frame.")
  private @Nullable Path screenshot;

  @Mixin private MeasureOptions measure;
  @Mixin private GameOptions options;
  @Mixin private OwnCppOptions cpp;

  @Override
  public Integer call() throws InterruptedException {
    PrintWriter err = spec.commandLine().getErr();
    GameSpec chosen = options.catalog().resolve(game);
    Launch.Measurement measurement = measure.measurement();
    Budgets budgets = measure.budgets();
    WindowState.Size size = measure.size();
    List<Path> reports = checkedOutputs(chosen);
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
            Launch.Start.PLAIN,
            line -> err.println(line.text()));
    Analysis analysis = new Analysis(capture.snapshot(), budgets, ownCpp);
    Notice.Ended ended = requireNonNull(analysis.run().ended());
    if (ended.how() == Notice.Ending.BAD_INPUT) {
      throw new BadInputException(ended.message());
    } else if (ended.how() == Notice.Ending.MISSING_TOOL) {
      throw new MissingToolException(ended.message());
    }

    print(analysis);
    for (Path report : reports) {
      write(report, analysis, file -> ReportFormat.write(analysis, file));
    }
    if (screenshot != null) {
      Path png = screenshot;
      capture
          .picture()
          .read(picture -> write(png, analysis, file -> OutputFile.write(file, picture::writePng)));
    }
    return analysis.passed() ? 0 : 1;
  }

  private List<Path> checkedOutputs(GameSpec chosen) {
    List<Path> reports =
        outputs.isEmpty() && screenshot == null
            ? List.of(Path.of(ReportFormat.defaultStem(chosen.name()) + ".html"))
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
        analysis.run().plan().game(),
        analysis.passed() ? "pass" : "fail",
        Summary.verdict(analysis));
    for (Summary.Headline headline : Summary.headlines(analysis)) {
      out.printf("  %-21s %11s  %s%n", headline.label(), headline.value(), headline.against());
    }
    for (Finding finding : analysis.findings().stream().limit(MAX_FINDINGS_PRINTED).toList()) {
      String text = (finding.message() + " " + finding.remedy()).strip();
      out.printf("%s %s: %s%n", finding.severity().id(), finding.id(), text);
      finding.detail().lines().forEach(spec.commandLine().getErr()::println);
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
              String.valueOf(file.getFileName()).replaceFirst("\\.[^.]+$", ".partial$0"));
      spec.commandLine().getErr().println("The run failed, so " + file + " is left as it was.");
    }
    writer.accept(destination);
    spec.commandLine().getErr().println("Wrote " + destination.toAbsolutePath());
  }
}
