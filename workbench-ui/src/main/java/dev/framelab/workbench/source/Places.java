package dev.framelab.workbench.source;

import dev.framelab.probes.common.code.SourceTree;
import dev.framelab.probes.sources.engine.GameSpec;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a game's code may be, by the habits of Maven, Gradle and the IDEs.
 *
 * @param single the source file that the user named, or null if it was compiled beforehand
 * @param tree where the source files that it needs are; null if {@code single} is
 * @param classes the folders and jars that hold its classes
 * @param own the folders and archives that belong to those
 * @param wider the whole projects around them, with their other modules
 */
record Places(
    @Nullable Path single,
    @Nullable SourceTree tree,
    List<Path> classes,
    List<Path> own,
    List<Path> wider) {
  static final Places NONE = new Places(null, null, List.of(), List.of(), List.of());

  private static final Set<String> OUTPUTS = Set.of("target", "build", "out", "bin", "classes");
  private static final List<String> BUILD_FILES =
      List.of("pom.xml", "settings.gradle", "settings.gradle.kts", ".idea");

  /** It looks at the disk, so it is not for the window's thread. */
  static Places of(GameSpec game) {
    List<Path> classes = new ArrayList<>();
    List<Path> wider = new ArrayList<>();
    List<Path> entries = new ArrayList<>();
    Path single = null;
    SourceTree tree = null;
    if (GameSpec.isFile(game.game())) {
      Path file = absolute(game.game());
      if (endsWith(file, ".jar")) {
        entries.add(file);
      } else if (endsWith(file, ".class")) {
        // Its package is not known, so any folder above it may be the root of its classes.
        above(file).forEach(classes::add);
        above(file).limit(1).forEach(entries::add);
      } else {
        single = file;
        tree = treeAround(file);
        wider.add(tree.root());
      }
    }
    game.classPath().stream().flatMap(Places::expand).forEach(entries::add);
    Places found = around(entries, classes, wider);
    return new Places(single, tree, found.classes(), found.own(), found.wider());
  }

  /**
   * The places of a watched game. Its working folder may be its project, one of its modules, or the
   * folder of its assets. It looks at the disk too.
   */
  static Places of(Subject.Java game) {
    Places known = around(game.classPath(), new ArrayList<>(), new ArrayList<>());
    List<Path> wider = new ArrayList<>(known.wider());
    game.folders().forEach(folder -> wider.addAll(List.of(projectOf(folder), folder)));
    return new Places(null, null, known.classes(), known.own(), existing(wider));
  }

  /** Adds what belongs to each entry of a class path. */
  private static Places around(List<Path> entries, List<Path> classes, List<Path> wider) {
    List<Path> own = new ArrayList<>();
    for (Path entry : entries) {
      classes.add(entry);
      Optional<Path> module = moduleOf(entry);
      module.ifPresent(folder -> own.add(folder.resolve("src")));
      own.add(entry);
      if (endsWith(entry, ".jar")) {
        own.add(sourcesJar(entry));
      }
      module.map(Places::projectOf).ifPresent(wider::add);
    }
    return new Places(null, null, classes, existing(own), existing(wider));
  }

  private static SourceTree treeAround(Path game) {
    Code code = SourceFile.of(game).code();
    return SourceTree.around(game, code == null ? "" : code.packageName());
  }

  static Path sourcesJar(Path jar) {
    return jar.resolveSibling(name(jar).replaceFirst("(?i)\\.jar$", "-sources.jar"));
  }

  /** The folder whose build made a class folder or a jar. */
  private static Optional<Path> moduleOf(Path entry) {
    Stream<Path> overOutputs =
        Stream.concat(Stream.of(entry), above(entry))
            .filter(folder -> OUTPUTS.contains(name(folder)))
            .flatMap(output -> above(output).limit(1));
    return Stream.concat(overOutputs, above(entry).limit(1))
        .filter(folder -> Files.isDirectory(folder.resolve("src")) || hasBuildFile(folder))
        .findFirst();
  }

  /** Neighbouring folders count as modules only if a build file above them says so. */
  private static Path projectOf(Path module) {
    return above(module)
        .limit(2)
        .filter(Places::hasBuildFile)
        .findFirst()
        .map(Places::projectOf)
        .orElse(hasBuildFile(module) ? module : module.resolve("src"));
  }

  private static boolean hasBuildFile(Path folder) {
    return BUILD_FILES.stream().map(folder::resolve).anyMatch(Files::exists);
  }

  /** An entry that ends in a star stands for the jars of its folder. */
  private static Stream<Path> expand(String entry) {
    if (!entry.endsWith("*")) {
      return Stream.of(absolute(entry));
    }
    File folder = absolute(entry.substring(0, entry.length() - 1)).toFile();
    return Stream.ofNullable(folder.listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .filter(file -> endsWith(file, ".jar"))
        .sorted();
  }

  private static List<Path> existing(List<Path> paths) {
    return paths.stream().distinct().filter(Files::exists).toList();
  }

  private static Stream<Path> above(Path path) {
    return Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent);
  }

  private static Path absolute(String path) {
    return Path.of(path).toAbsolutePath().normalize();
  }

  private static boolean endsWith(Path file, String ending) {
    return name(file).toLowerCase(Locale.ROOT).endsWith(ending);
  }

  static String name(Path path) {
    return Objects.toString(path.getFileName(), "");
  }
}
