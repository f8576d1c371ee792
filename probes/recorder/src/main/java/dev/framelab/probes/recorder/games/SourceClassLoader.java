package dev.framelab.probes.recorder.games;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.code.SourceTree;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Defines the classes compiled from a game's source files, and finds resources beside those. */
final class SourceClassLoader extends ClassLoader {
  private final SourceTree tree;
  private final Map<String, ByteArrayOutputStream> classes;
  private final Set<String> ownClasses;

  SourceClassLoader(
      SourceTree tree, Map<String, ByteArrayOutputStream> classes, Set<String> ownClasses) {
    super(SourceClassLoader.class.getClassLoader());
    this.tree = tree;
    this.classes = classes;
    this.ownClasses = ownClasses;
  }

  List<Class<?>> loadAll() {
    return classes.keySet().stream().<Class<?>>map(this::defined).toList();
  }

  /** The classes of the file that the user named, without those of the files that it needs. */
  List<Class<?>> loadOwn() {
    return ownClasses.stream().<Class<?>>map(this::defined).toList();
  }

  /** The source file wins over an older build of the same class on the class path. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return classes.containsKey(name) ? defined(name) : super.loadClass(name, resolve);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    ByteArrayOutputStream compiled =
        classes.get(name.replaceFirst("\\.class$", "").replace('/', '.'));
    return compiled == null
        ? super.getResourceAsStream(name)
        : new ByteArrayInputStream(compiled.toByteArray());
  }

  @Override
  protected @Nullable URL findResource(String name) {
    try {
      Path file = tree.resolve(name);
      if (!Files.exists(file)) {
        file = tree.folder().resolve(name); // A name such as "/glow.frag" may be beside the game.
      }
      return Files.exists(file) ? file.normalize().toUri().toURL() : null;
    } catch (MalformedURLException | InvalidPathException e) {
      return null;
    }
  }

  private synchronized Class<?> defined(String name) {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] bytes = requireNonNull(classes.get(name)).toByteArray();
    return defineClass(name, bytes, 0, bytes.length);
  }
}
