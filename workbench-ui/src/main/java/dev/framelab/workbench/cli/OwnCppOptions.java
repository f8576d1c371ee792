package dev.framelab.workbench.cli;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.common.markup.PlainTables;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.probes.memory.project.LayoutOptions;
import dev.framelab.probes.memory.project.ProjectBudgets;
import dev.framelab.probes.memory.project.ProjectLayout;
import dev.framelab.probes.memory.submission.SubmittedCpp;
import dev.framelab.probes.sources.stream.StreamSource;
import dev.framelab.workbench.watch.ProgramSolution;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --cpp} and the options that go with it, for the workbench and the reports. */
final class OwnCppOptions {
  @Option(
      names = "--cpp",
      paramLabel = "PATH",
      description =
          "Take the C++ budgets from your own header, source file, project folder or zip.")
  private @Nullable Path path;

  @Mixin private CppOptions cpp = new CppOptions();

  /** Measures what {@code --cpp} names, and says which sizes could not be verified. */
  CppSetup setup(PrintWriter err) {
    if (path == null) {
      if (!cpp.options().equals(LayoutOptions.DEFAULT)) {
        throw new BadInputException(
            "--type, --config, --std, --solution, -I, -D and --capacity describe your own C++, so they need --cpp PATH.");
      }
      return cpp.setup(null);
    }
    return cpp.setup(new CppSetup.Opened(path, measure(path, cpp.options(), err)));
  }

  /** Null without {@code --cpp}. */
  @Nullable CppBudget budget(PrintWriter err) {
    CppSetup.Opened opened = setup(err).opened();
    return opened == null ? null : ProjectBudgets.of(opened.layout());
  }

  /**
   * The layouts for a program that has run: those of {@code --cpp}, or else of its own solution.
   * They are for the configuration that it was built in, unless {@code --config} names one.
   *
   * @return null if there is no project, or one that nobody named cannot be measured
   */
  @Nullable CppBudget budgetFor(StreamSource program, CppSetup setup, PrintWriter err) {
    CppSetup.Opened named = setup.opened();
    if (program.recording().snapshot().outline().isJava()) {
      if (named != null) {
        err.println("--cpp is left out, since the program is not in C++.");
      }
      return null;
    }
    LayoutOptions options =
        ProgramSolution.configOf(program.recording().snapshot())
            .filter(config -> !cpp.namesConfig())
            .map(setup.options()::withConfig)
            .orElse(setup.options());
    if (named != null) {
      return ProjectBudgets.of(
          options.equals(setup.options()) ? named.layout() : measure(named.path(), options, err));
    }
    try {
      return ProgramSolution.of(program)
          .map(solution -> ProjectBudgets.of(measure(solution, options, err)))
          .orElse(null);
    } catch (BadInputException | MissingToolException e) {
      err.println("The report has no layouts of the solution's types. " + e.getMessage());
      return null;
    }
  }

  private ProjectLayout measure(Path project, LayoutOptions options, PrintWriter err) {
    ProjectLayout layout = new SubmittedCpp(cpp.clang(), options).measureEngine(project);
    layout.reasons().forEach(reason -> err.println("C++: " + PlainTables.printable(reason)));
    return layout;
  }
}
