package dev.framelab.workbench.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tells the launchers whether the last build still holds, which a Windows batch file cannot work
 * out: it sees files' times only to the minute. Any failure to run this means "build".
 */
public final class UpToDate {
  private static final List<String> INPUTS = List.of("pom.xml", "src/main");

  private UpToDate() {}

  /** Takes FrameLab's folder. The status is 0 if no source has changed since the last build. */
  public static void main(String[] args) throws IOException {
    System.exit(holds(Path.of(args[0])) ? 0 : 1);
  }

  static boolean holds(Path root) throws IOException {
    long built = root.resolve("workbench-ui/target/lib/built").toFile().lastModified();
    try (Stream<Path> modules = Files.list(root)) {
      return Stream.concat(Stream.of(root), modules)
          .filter(module -> Files.exists(module.resolve("pom.xml")))
          .flatMap(module -> INPUTS.stream().map(module::resolve))
          .noneMatch(input -> changedSince(built, input.toFile()));
    }
  }

  /** A folder's own time changes when a file in it is deleted or renamed. */
  private static boolean changedSince(long time, File file) {
    File[] children = file.listFiles();
    return file.lastModified() > time
        || (children != null && Stream.of(children).anyMatch(child -> changedSince(time, child)));
  }
}
