package dev.framelab.probes.common.code;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/**
 * Where the other files of a game in source form are. As for Java's own source launcher, each
 * package is a folder below one root. A game's file that is not in its package's folders still has
 * the rest of that package beside it.
 *
 * @param folder the folder of the game's file
 * @param prefix its package as a path, such as "com/example/", or empty
 */
public record SourceTree(Path folder, String prefix) {
  public static SourceTree around(Path gameFile, String packageName) {
    return new SourceTree(
        requireNonNull(gameFile.toAbsolutePath().normalize().getParent()), pathOf(packageName));
  }

  /** The folder of the unnamed package. */
  public Path root() {
    if (prefix.isEmpty() || !folder.endsWith(prefix)) {
      return folder;
    }
    return folder.resolve(prefix.replaceAll("[^/]+", "..")).normalize();
  }

  public Path folderOf(String packageName) {
    return resolve(pathOf(packageName));
  }

  /** Finds a name such as "com/example/glow.frag". The file need not exist. */
  public Path resolve(String name) {
    return name.startsWith(prefix)
        ? folder.resolve(name.substring(prefix.length()))
        : root().resolve(name);
  }

  private static String pathOf(String packageName) {
    return packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
  }
}
