package dev.framelab.workbench.settings;

import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.host.GameSpec;
import dev.framelab.workbench.games.GameCatalog;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the window remembers from one start to the next. */
public record Preferences(boolean dark, int textSize, Layout layout, LastGame game) {
  public static final int SMALLEST_TEXT = 11;
  public static final int LARGEST_TEXT = 25;
  public static final Preferences DEFAULTS =
      new Preferences(
          true,
          13,
          new Layout(1440, 900, false, false, Map.of()),
          new LastGame(GameCatalog.DEFAULT, ""));

  /**
   * The window and its panels.
   *
   * @param width as with the height, when not maximised
   * @param dividers for each split by name, where its dividers stand, rising from 0 to 1
   */
  public record Layout(
      int width,
      int height,
      boolean maximised,
      boolean logShown,
      Map<String, List<Double>> dividers) {}

  /** A game as on the command line, but good from any folder. Its JVM arguments are not kept. */
  public record LastGame(String name, String classPath) {
    public static LastGame of(GameSpec game) {
      return GameCatalog.isSample(game)
          ? new LastGame(game.name(), "")
          : new LastGame(
              game.game(),
              game.classPath().stream()
                  .map(entry -> new File(entry).getAbsolutePath())
                  .collect(Collectors.joining(File.pathSeparator)));
    }

    /** The default sample, if the game's files have gone. */
    public GameSpec findIn(GameCatalog catalog) {
      try {
        return (catalog.classPath().isEmpty() ? catalog.withClassPath(classPath) : catalog)
            .resolve(name);
      } catch (BadInputException e) {
        return catalog.resolve(GameCatalog.DEFAULT);
      }
    }
  }
}
