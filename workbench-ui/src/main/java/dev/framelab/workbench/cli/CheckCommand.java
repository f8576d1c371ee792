package dev.framelab.workbench.cli;

import dev.framelab.probes.common.markup.PlainTables;
import dev.framelab.probes.memory.classcheck.Claim;
import dev.framelab.probes.memory.classcheck.ClaimsFile;
import dev.framelab.probes.memory.classcheck.ClassCheck;
import dev.framelab.probes.memory.classcheck.ClassReport;
import dev.framelab.probes.memory.project.LayoutOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code framelab check FOLDER}. */
@Command(
    name = "check",
    sortOptions = false,
    description = "Measure every C++ project in a folder, one row each.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class CheckCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FOLDER",
      description = "A folder that holds one folder for each project.")
  private Path folder;

  @Option(
      names = "--claims",
      paramLabel = "FILE.csv",
      description =
          "The sizes that students reported, in the columns project, type, target and bytes.")
  private @Nullable Path claimsFile;

  @Mixin private LayoutOutputs outputs = new LayoutOutputs();
  @Mixin private CppOptions cpp = new CppOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    outputs.check(Stream.ofNullable(claimsFile).toList());
    LayoutOptions options = cpp.options();
    List<Claim> claims = claimsFile == null ? List.of() : ClaimsFile.read(claimsFile);
    PrintWriter err = spec.commandLine().getErr();
    ClassCheck check =
        ClassCheck.run(
            folder,
            cpp.clang(),
            options,
            claims,
            (done, total, row) -> {
              err.println(
                  "["
                      + done
                      + "/"
                      + total
                      + "] "
                      + PlainTables.printable(row.name())
                      + ": "
                      + row.status());
              err.flush();
            });
    PrintWriter out = spec.commandLine().getOut();
    out.print(ClassReport.text(check));
    out.flush();
    outputs.write(format -> ClassReport.render(check, format), err);
    return check.isComplete() ? 0 : 1;
  }
}
