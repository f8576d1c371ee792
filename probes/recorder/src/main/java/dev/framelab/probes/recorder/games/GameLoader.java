package dev.framelab.probes.recorder.games;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.framelab.engine.game.Game;
import dev.framelab.probes.common.files.BadInputException;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Makes a game from a class's name, a source file, a class file or a jar. It runs users' code. */
public final class GameLoader {
  private static final String WATCH_IT =
      "An LWJGL, libGDX or jMonkeyEngine game is watched instead. Put 'framelab watch' or 'framelab record --' before the command that starts it, or choose My Java game in the window.";

  private static final List<String> FILE_KINDS = List.of(".java", ".class", ".jar");

  private GameLoader() {}

  /** Whether GAME names a file rather than a sample or a class. */
  public static boolean isFile(String game) {
    return FILE_KINDS.stream().anyMatch(game.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** Throws {@link BadInputException}, or whatever the game's constructor throws. */
  public static Game load(String game) throws Throwable {
    try {
      return instantiate(isFile(game) ? fromFile(Path.of(game)) : named(game));
    } catch (InvocationTargetException e) {
      throw requireNonNullElse(e.getCause(), e);
    } catch (UnsupportedClassVersionError e) {
      throw new BadInputException(
          "%s was compiled for a newer Java than this one, %s. Compile it with --release %2$s, or set JAVA_HOME."
              .formatted(game, Runtime.version().feature()),
          e);
    } catch (NoClassDefFoundError e) {
      throw new BadInputException(
          game + " needs a class that is not on the class path: " + e.getMessage(), e);
    } catch (ClassFormatError | IOException e) {
      throw new BadInputException("Cannot read " + game + ": " + e.getMessage(), e);
    }
  }

  /**
   * The classes that GAME brings, not initialised: all those of its source files or its jar, or
   * else the game's own.
   */
  public static List<Class<?>> classes(String game) throws IOException {
    String name = game.toLowerCase(Locale.ROOT);
    if (name.endsWith(".java")) {
      return SourceCompiler.compile(Path.of(game)).loadAll();
    }
    return name.endsWith(".jar")
        ? CompiledGames.inJar(Path.of(game))
        : List.of(isFile(game) ? fromFile(Path.of(game)) : named(game));
  }

  private static Class<?> named(String name) {
    try {
      return Class.forName(name, false, GameLoader.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new BadInputException(
          "There is no class "
              + name
              + " on the class path. Give its full name, package included, and the folder above its package or its jar.",
          e);
    }
  }

  private static Class<?> fromFile(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    String kind = name.substring(name.lastIndexOf('.')).toLowerCase(Locale.ROOT);
    String stem = name.substring(0, name.length() - kind.length());
    return switch (kind) {
      case ".java" -> fromSource(file, stem);
      case ".jar" -> theGameAmong(CompiledGames.inJar(file), file, stem);
      default -> CompiledGames.inClassFile(file, stem);
    };
  }

  /** A file with no game of its own, such as one with only a main method, may name one. */
  private static Class<?> fromSource(Path file, String stem) throws IOException {
    SourceClassLoader compiled = SourceCompiler.compile(file);
    List<Class<?>> all = compiled.loadAll();
    List<Class<?>> own = compiled.loadOwn();
    return theGameAmong(own.stream().anyMatch(GameLoader::isGame) ? own : all, file, stem);
  }

  private static boolean isGame(Class<?> type) {
    return Game.class.isAssignableFrom(type)
        && !type.isAnonymousClass()
        && !Modifier.isAbstract(type.getModifiers());
  }

  private static Class<?> theGameAmong(List<Class<?>> classes, Path file, String stem) {
    List<Class<?>> games = classes.stream().filter(GameLoader::isGame).toList();
    if (games.isEmpty()) {
      throw new BadInputException(
          file + " has no class that implements " + Game.class.getName() + ". " + WATCH_IT);
    }
    List<Class<?>> chosen =
        games.size() == 1
            ? games
            : games.stream().filter(type -> type.getSimpleName().equals(stem)).toList();
    if (chosen.size() != 1) {
      throw new BadInputException(
          "%s has several games: %s. Name the file after one, or open one by its class name."
              .formatted(file, games.stream().map(Class::getName).sorted().collect(joining(", "))));
    }
    return chosen.get(0);
  }

  private static Game instantiate(Class<?> type) throws InvocationTargetException {
    if (!Game.class.isAssignableFrom(type)) {
      throw new BadInputException(
          type.getName()
              + " is not a game: it does not implement "
              + Game.class.getName()
              + ". "
              + WATCH_IT);
    }
    try {
      Constructor<? extends Game> constructor =
          type.asSubclass(Game.class).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException | InstantiationException | IllegalAccessException e) {
      throw new BadInputException(
          type.getName()
              + " cannot be started: a game must not be abstract, and needs a constructor without parameters.",
          e);
    }
  }
}
