package dev.framelab.probes.memory.project;

import dev.framelab.probes.memory.clang.Clang;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the command line said about the user's C++, for the window to go on from.
 *
 * @param clang the program or its folder; null to look for it
 * @param opened null unless a file or folder was named
 */
public record CppSetup(
    LayoutOptions options, @Nullable Path clang, Duration timeLimit, @Nullable Opened opened) {
  public static final CppSetup NONE =
      new CppSetup(LayoutOptions.DEFAULT, null, Clang.DEFAULT_TIME_LIMIT, null);

  /** A file or folder, and what was measured in it. */
  public record Opened(Path path, ProjectLayout layout) {}
}
