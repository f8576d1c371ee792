package dev.framelab.probes.sources.stream;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Turns a path as a program spells it into one of FrameLab's. */
final class ProgramPaths {
  private ProgramPaths() {}

  /** Wine's drive Z: is the whole of the system that FrameLab runs on. */
  static Optional<Path> absolute(String name) {
    String own = StreamFile.WINDOWS ? name : name.replace('\\', '/').replaceFirst("(?i)^z:", "");
    try {
      return Optional.of(Path.of(own)).filter(Path::isAbsolute).map(Path::normalize);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
