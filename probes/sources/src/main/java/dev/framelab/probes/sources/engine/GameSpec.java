package dev.framelab.probes.sources.engine;

import dev.framelab.probes.recorder.games.GameLoader;
import java.util.List;

/**
 * A game, and what its JVM needs.
 *
 * @param name what the user calls it
 * @param game a class's name, or the path of a source file, class file or jar
 * @param traced whether every allocation is traced to its line, which slows the game
 */
public record GameSpec(
    String name, String game, List<String> classPath, List<String> jvmArguments, boolean traced) {
  public GameSpec(String name, String game, List<String> classPath, List<String> jvmArguments) {
    this(name, game, classPath, jvmArguments, false);
  }

  public GameSpec withTracing(boolean on) {
    return new GameSpec(name, game, classPath, jvmArguments, on);
  }

  /** Whether the text names a game's file, and not a sample or a class. */
  public static boolean isFile(String game) {
    return GameLoader.isFile(game);
  }
}
