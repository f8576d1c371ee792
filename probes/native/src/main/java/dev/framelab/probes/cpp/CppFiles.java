package dev.framelab.probes.cpp;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The C++ files that FrameLab carries for the user's program. */
public final class CppFiles {
  public static final String HEADER = "framelab.h";

  private CppFiles() {}

  /** Takes a path under {@code src/main/cpp}. */
  public static byte[] read(String name) throws IOException {
    try (InputStream in = requireNonNull(CppFiles.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    }
  }

  /** The paths of the files in a folder of {@code src/main/cpp}, at any depth, from that folder. */
  static List<String> list(String folder) throws IOException {
    String start = CppFiles.class.getPackageName().replace('.', '/') + "/" + folder + "/";
    URL code = CppFiles.class.getProtectionDomain().getCodeSource().getLocation();
    // A module's reader lists a jar and a folder of classes alike.
    ModuleFinder finder = ModuleFinder.of(Path.of(URI.create(code.toString())));
    try (ModuleReader reader = finder.findAll().iterator().next().open();
        Stream<String> names = reader.list()) {
      return names
          .filter(name -> name.startsWith(start) && !name.endsWith("/"))
          .map(name -> name.substring(start.length()))
          .toList();
    }
  }
}
