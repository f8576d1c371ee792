package dev.framelab.probes.sources.flight;

import dev.framelab.probes.jvm.ClassFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Reads the name of each class's source file from another JVM's class path. Samples do not give it,
 * and in Kotlin it need not follow from the class's name. No class is loaded.
 */
public final class ClassSources implements AutoCloseable {
  private static final int MAX_REMEMBERED = 50_000;
  private static final int MAX_CLASS_BYTES = 16 << 20;

  private final Map<String, String> known = new HashMap<>();
  private final URLClassLoader files;

  public ClassSources(List<Path> classPath) {
    URL[] places =
        classPath.stream()
            .map(Path::toFile)
            .flatMap(ClassSources::withJarsInside)
            .map(ClassSources::urlOf)
            .toArray(URL[]::new);
    files = new URLClassLoader(places, null);
  }

  /** Such as "Waves.kt". Empty if it is not known. */
  public synchronized String fileOf(String className) {
    if (known.size() > MAX_REMEMBERED) {
      known.clear();
    }
    return known.computeIfAbsent(className, this::read);
  }

  @Override
  public synchronized void close() {
    try {
      files.close();
    } catch (IOException e) {
      // The jars were only read.
    }
  }

  private String read(String className) {
    try (InputStream bytes = files.getResourceAsStream(className.replace('.', '/') + ".class")) {
      return bytes == null ? "" : ClassFile.read(bytes.readNBytes(MAX_CLASS_BYTES)).source();
    } catch (IOException | RuntimeException damaged) {
      return "";
    }
  }

  /** An entry of a module path may be a folder of jars. */
  private static Stream<File> withJarsInside(File entry) {
    File[] jars = entry.listFiles((folder, name) -> name.endsWith(".jar"));
    return Stream.concat(Stream.of(entry), Stream.ofNullable(jars).flatMap(Stream::of));
  }

  private static URL urlOf(File entry) {
    try {
      return entry.toURI().toURL();
    } catch (MalformedURLException e) {
      throw new IllegalStateException("Every file has a URL.", e);
    }
  }
}
