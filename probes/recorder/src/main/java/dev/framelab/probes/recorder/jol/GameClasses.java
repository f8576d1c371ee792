package dev.framelab.probes.recorder.jol;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.common.sizes.LayoutRequest;
import dev.framelab.probes.recorder.games.GameLoader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Finds the classes of a game, and loads them without initialising them. */
final class GameClasses {
  private static final int MOST_CLASSES = 500;
  private static final int DEEPEST_PACKAGE = 8;

  private final Set<Class<?>> found = new LinkedHashSet<>();
  private final Consumer<String> problems;
  private ClassLoader loader = ClassLoader.getSystemClassLoader();

  GameClasses(Consumer<String> problems) {
    this.problems = problems;
  }

  /** The game's classes, without interfaces, which have no layout. */
  List<Class<?>> ofGame(LayoutRequest request) {
    try {
      addGame(request);
    } catch (BadInputException | MissingToolException e) {
      problems.accept(String.valueOf(e.getMessage()));
    } catch (IOException | UncheckedIOException | URISyntaxException | LinkageError e) {
      problems.accept("Cannot read the classes of " + request.game() + ": " + e + ".");
    }
    List<Class<?>> all = new ArrayList<>(found);
    all.removeIf(type -> type.isInterface() || type.isSynthetic());
    if (all.size() > MOST_CLASSES) {
      problems.accept(
          "Only the game's first "
              + MOST_CLASSES
              + " classes are listed. Ask for any other by its name.");
      all.subList(MOST_CLASSES, all.size()).clear();
    }
    return all;
  }

  /** Any class that the game can see. Call {@link #ofGame} first. */
  Optional<Class<?>> named(String name) {
    Optional<Class<?>> type = load(name);
    if (type.filter(t -> t.isInterface() || t.isArray()).isPresent()) {
      problems.accept(name + " is an interface or an array, so it has no one layout.");
      return Optional.empty();
    }
    return type;
  }

  private void addGame(LayoutRequest request) throws IOException, URISyntaxException {
    List<Class<?>> given = GameLoader.classes(request.game());
    found.addAll(given);
    if (given.isEmpty()) {
      return;
    }
    Class<?> game = given.get(0);
    loader = game.getClassLoader();
    found.addAll(List.of(game.getNestHost().getNestMembers()));
    CodeSource source = game.getProtectionDomain().getCodeSource();
    if (request.wholePackage() && source != null && source.getLocation() != null) {
      String folder =
          game.getPackageName().isEmpty() ? "" : game.getPackageName().replace('.', '/') + "/";
      files(Path.of(source.getLocation().toURI()), folder).stream()
          .filter(file -> file.startsWith(folder) && file.endsWith(".class") && !file.contains("-"))
          .sorted()
          .limit(2 * MOST_CLASSES)
          .map(file -> file.substring(0, file.length() - ".class".length()).replace('/', '.'))
          .forEach(name -> load(name).ifPresent(found::add));
    }
  }

  /** Below the unnamed package may lie a whole home folder, so that is not searched. */
  private static List<String> files(Path root, String folder) throws IOException {
    if (Files.isDirectory(root)) {
      try (Stream<Path> files =
          Files.walk(root.resolve(folder), folder.isEmpty() ? 1 : DEEPEST_PACKAGE)) {
        return files
            .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
            .toList();
      }
    }
    try (JarFile jar = new JarFile(root.toFile())) {
      return jar.stream().map(JarEntry::getName).toList();
    }
  }

  /** A nested class may be written with a dot, as in source code. */
  private Optional<Class<?>> load(String name) {
    for (String binary = name; ; binary = binary.replaceFirst("\\.([^.]*)$", "\\$$1")) {
      try {
        return Optional.of(Class.forName(binary, false, loader));
      } catch (ClassNotFoundException e) {
        if (!binary.contains(".")) {
          problems.accept("There is no class " + name + ". Give its full name, package included.");
          return Optional.empty();
        }
      } catch (LinkageError | SecurityException e) {
        problems.accept(name + " cannot be loaded: " + e + ".");
        return Optional.empty();
      }
    }
  }
}
