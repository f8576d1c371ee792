package dev.framelab.workbench.launcher;

import java.io.File;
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
  public static void main(String[] args) {
    System.exit(holds(Path.of(args[0])) ? 0 : 1);
  }

  static boolean holds(Path root) {
    long built = root.resolve("workbench-ui/target/lib/built").toFile().lastModified();
    return !changedSince(built, root);
  }

  /** Looks at a module, and at the modules inside it. */
  private static boolean changedSince(long time, Path module) {
    return Files.exists(module.resolve("pom.xml"))
        && (INPUTS.stream().anyMatch(input -> changedSince(time, module.resolve(input).toFile()))
            || children(module.toFile()).anyMatch(child -> changedSince(time, child.toPath())));
  }

  /** A folder's own time changes when a file in it is deleted or renamed. */
  private static boolean changedSince(long time, File file) {
    return file.lastModified() > time
        || children(file).anyMatch(child -> changedSince(time, child));
  }

  private static Stream<File> children(File folder) {
    return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of);
  }
}
