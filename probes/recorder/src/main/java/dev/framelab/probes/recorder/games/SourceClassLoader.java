package dev.framelab.probes.recorder.games;

import static java.util.Objects.requireNonNull;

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
import org.jspecify.annotations.Nullable;

/** Defines the classes compiled from one source file, and finds their resources beside it. */
final class SourceClassLoader extends ClassLoader {
  private final Path source;
  private final Map<String, ByteArrayOutputStream> classes;

  SourceClassLoader(Path source, Map<String, ByteArrayOutputStream> classes) {
    super(SourceClassLoader.class.getClassLoader());
    this.source = source.toAbsolutePath();
    this.classes = classes;
  }

  List<Class<?>> loadAll() {
    return classes.keySet().stream().<Class<?>>map(this::defined).toList();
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
    String anyClass = classes.keySet().iterator().next();
    String folder = anyClass.substring(0, anyClass.lastIndexOf('.') + 1).replace('.', '/');
    try {
      Path file =
          source.resolveSibling(name.startsWith(folder) ? name.substring(folder.length()) : name);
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
