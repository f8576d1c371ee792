package dev.framelab.workbench.source;

import dev.framelab.engine.game.Game;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Where the sources of the JDK and the engine are, since stack traces pass through both. */
final class Libraries {
  private Libraries() {}

  /** Empty unless the class's full name says that it belongs to one of them. */
  static List<Path> rootsOf(String className) {
    if (Stream.of("java.", "javax.", "jdk.", "sun.").anyMatch(className::startsWith)) {
      return List.of(Path.of(System.getProperty("java.home"), "lib", "src.zip"));
    }
    return className.startsWith("dev.framelab.engine.") ? engine() : List.of();
  }

  /** A package has a jar of them in its engine folder, and a checkout has the module there. */
  private static List<Path> engine() {
    CodeSource origin = Game.class.getProtectionDomain().getCodeSource();
    try {
      Path jar = Path.of(origin.getLocation().toURI());
      String sources = Places.name(Places.sourcesJar(jar));
      return Stream.iterate(jar.getParent(), Objects::nonNull, Path::getParent)
          .limit(4)
          .map(folder -> folder.resolve("engine"))
          .flatMap(engine -> Stream.of(engine.resolve(sources), engine.resolve("src/main/java")))
          .toList();
    } catch (URISyntaxException e) {
      return List.of();
    }
  }
}
