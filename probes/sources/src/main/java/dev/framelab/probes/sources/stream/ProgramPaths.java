package dev.framelab.probes.sources.stream;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a watched program has said of its files so far.
 *
 * @param sourceNames the files of its sites. Java's are paths in its sources, such as
 *     "com/x/Game.java"
 * @param classPath a Java program's, from soon after its first frame, like its working folder
 */
public record ProgramPaths(
    Optional<Path> executable,
    List<String> sourceNames,
    List<Path> classPath,
    Optional<Path> workingFolder) {
  public static final ProgramPaths NONE =
      new ProgramPaths(Optional.empty(), List.of(), List.of(), Optional.empty());

  static ProgramPaths of(StreamReader met) {
    return new ProgramPaths(
        absolute(met.executable()),
        met.sourceFiles(),
        met.jvm().classPath(),
        met.jvm().workingFolder());
  }

  /** The source files for which the compiler gave a whole path. */
  public List<Path> sourceFiles() {
    return sourceNames.stream().flatMap(name -> absolute(name).stream()).toList();
  }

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
