package dev.framelab.workbench.watch;

import dev.framelab.probes.cpp.Instrumenter;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.stream.StreamSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the solution that a watched program was built from. It reads the disk. */
public final class ProgramSolution {
  private ProgramSolution() {}

  /** Empty unless its executable and its source files point to one instrumented solution alone. */
  public static Optional<Path> of(StreamSource program) {
    return around(
        Stream.concat(program.paths().executable().stream(), program.paths().sourceFiles().stream())
            .toList());
  }

  /** The configuration that the run's program was built in, if it said. */
  public static Optional<Config> configOf(Run run) {
    return Optional.ofNullable(run.program())
        .map(Program::build)
        .map(build -> build.debug() ? Config.DEBUG : Config.RELEASE);
  }

  static Optional<Path> around(List<Path> files) {
    List<Path> found =
        files.stream()
            .flatMap(file -> Stream.ofNullable(file.normalize().getParent()))
            .distinct()
            .flatMap(folder -> nearest(folder).stream())
            .distinct()
            .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  private static Optional<Path> nearest(Path folder) {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .filter(Instrumenter::isInstrumented)
        .findFirst();
  }
}
