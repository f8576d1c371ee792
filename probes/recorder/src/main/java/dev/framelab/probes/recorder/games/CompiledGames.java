package dev.framelab.probes.recorder.games;

import dev.framelab.probes.common.files.BadInputException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Loads classes from a jar or a class file that the user picked, without initialising them. */
final class CompiledGames {
  private CompiledGames() {}

  static List<Class<?>> inJar(Path jar) throws IOException {
    ClassLoader loader = loaderFor(jar);
    try (JarFile file = new JarFile(jar.toFile())) {
      return file.stream()
          .map(JarEntry::getName)
          .filter(name -> name.endsWith(".class") && !name.contains("-"))
          .map(name -> name.substring(0, name.length() - ".class".length()).replace('/', '.'))
          .flatMap(name -> tryLoading(loader, name).stream())
          .filter(type -> type.getClassLoader() == loader)
          .toList();
    }
  }

  /** The class's package is unknown, so each folder above it is tried as the root. */
  static Class<?> inClassFile(Path file, String simpleName) throws IOException {
    String name = simpleName;
    for (Path root = file.toRealPath().getParent(); root != null; root = root.getParent()) {
      Optional<Class<?>> found = tryLoading(loaderFor(root), name);
      if (found.isPresent()) {
        return found.get();
      }
      name = root.getFileName() + "." + name;
    }
    throw new BadInputException(
        file
            + " is not in folders that match its package, or needs a class that is not on the class path.");
  }

  private static ClassLoader loaderFor(Path entry) throws IOException {
    return new URLClassLoader(
        new URL[] {entry.toUri().toURL()}, CompiledGames.class.getClassLoader());
  }

  private static Optional<Class<?>> tryLoading(ClassLoader loader, String name) {
    try {
      return Optional.of(Class.forName(name, false, loader));
    } catch (ClassNotFoundException
        | NoClassDefFoundError
        | IllegalAccessError
        | SecurityException e) {
      return Optional.empty();
    }
  }
}
