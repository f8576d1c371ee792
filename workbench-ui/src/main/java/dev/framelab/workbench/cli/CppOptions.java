package dev.framelab.workbench.cli;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.memory.clang.Clang;
import dev.framelab.probes.memory.clang.Standard;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.project.Capacities;
import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.probes.memory.project.LayoutOptions;
import dev.framelab.probes.memory.submission.SubmittedCpp;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that measures a user's C++. */
public final class CppOptions {
  private static final int LONGEST_TIME_LIMIT = 3600;

  @Option(
      names = "--type",
      paramLabel = "NAME",
      description =
          "A C++ type, by the end of its qualified name. mesh=NAME, effect=NAME, render-state=NAME or frame=NAME also gives its role. Repeatable.")
  private List<String> types = new ArrayList<>();

  @Option(
      names = "--config",
      paramLabel = "debug|release",
      description = "The C++ configuration (default: debug, or that of a watched program).")
  private @Nullable String config;

  @Option(
      names = "--std",
      paramLabel = "STANDARD",
      description =
          "c++14, c++17, c++20, c++23, c, c11 or c17 (default: the project's, or else c++17).")
  private @Nullable String standard;

  @Option(
      names = "--solution",
      paramLabel = "NAME",
      description =
          "Which solution to measure, where a project holds several: its name, its folder's name or its path.")
  private @Nullable String solution;

  @Option(
      names = "-I",
      paramLabel = "FOLDER",
      description = "A further include folder. Repeatable.")
  private List<Path> includeFolders = new ArrayList<>();

  @Option(
      names = "-D",
      paramLabel = "NAME[=VALUE]",
      description = "A macro; x64:NAME or x86:NAME defines it for one target. Repeatable.")
  private List<String> defines = new ArrayList<>();

  @Option(
      names = "--capacity",
      paramLabel = "[LIST=]N",
      description =
          "Count N entries on the heap for each list that the frame keeps in a vector, or for the one named. Repeatable.")
  private List<String> capacities = new ArrayList<>();

  @Option(
      names = "--clang",
      paramLabel = "PATH",
      description =
          "The clang program or its folder (default: FRAMELAB_CLANG, then PATH, then the usual LLVM and Visual Studio folders).")
  private @Nullable Path clang;

  @Option(
      names = "--clang-timeout",
      paramLabel = "SECONDS",
      description = "The time limit for each run of clang (default: ${DEFAULT-VALUE}).")
  private long timeLimit = Clang.DEFAULT_TIME_LIMIT.toSeconds();

  /** Throws {@link BadInputException} for a value that cannot be used. */
  public LayoutOptions options() {
    Config chosen =
        Arrays.stream(Config.values())
            .filter(known -> known.name().equalsIgnoreCase(requireNonNullElse(config, "debug")))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "--config must be debug or release, not " + config + "."));
    return new LayoutOptions(
        types,
        chosen,
        includeFolders,
        defines,
        Capacities.parse(capacities),
        Optional.ofNullable(standard).map(Standard::parse),
        Optional.ofNullable(solution));
  }

  boolean namesConfig() {
    return config != null;
  }

  /** Throws {@link MissingToolException} if there is none. */
  public Clang clang() {
    return Clang.find(clang, timeLimit());
  }

  public SubmittedCpp project() {
    LayoutOptions options = options();
    return new SubmittedCpp(clang(), options);
  }

  CppSetup setup(CppSetup.@Nullable Opened opened) {
    return new CppSetup(options(), clang, timeLimit(), opened);
  }

  private Duration timeLimit() {
    if (timeLimit < 1 || timeLimit > LONGEST_TIME_LIMIT) {
      throw new BadInputException(
          "--clang-timeout must be from 1 to " + LONGEST_TIME_LIMIT + " seconds.");
    }
    return Duration.ofSeconds(timeLimit);
  }
}
