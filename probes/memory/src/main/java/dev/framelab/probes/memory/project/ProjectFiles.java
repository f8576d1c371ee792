package dev.framelab.probes.memory.project;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.HookFolder;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.builds.BuildFile;
import dev.framelab.probes.memory.builds.Builds;
import dev.framelab.probes.memory.clang.Limits;
import dev.framelab.probes.memory.clang.Place;
import dev.framelab.probes.memory.clang.SourceText;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.paths.Lookups;
import dev.framelab.probes.memory.paths.WindowsPaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The C++ in a folder, with a rough idea of which file defines what, to choose what clang reads.
 */
final class ProjectFiles {
  private static final Pattern SOURCE = Pattern.compile("(?i).*\\.(c|cpp|cc|cxx|c\\+\\+)");
  private static final Pattern HEADER = Pattern.compile("(?i).*\\.(h|hpp|hh|hxx|inl)");
  private static final Pattern INCLUDED_NAME =
      Pattern.compile("#\\s*include\\s*[<\"](?:[^>\"\\n]*[\\\\/])?([^>\"\\n\\\\/]+)");
  private static final Pattern FOREIGN =
      Pattern.compile("(?i)external|third_?party|vendor|tools|__MACOSX");
  private static final Pattern DIRECT3D = Pattern.compile("(?i)[./](d3d|direct3d)(11)?[./]");
  private static final Pattern OPENGL = Pattern.compile("(?i)[./](gl|opengl)[./]");
  private static final Pattern DEFINITION =
      Pattern.compile(
          "(?<!enum )\\b(?:class|struct|union)\\s+(?:alignas\\s*\\([^)]*\\)\\s*|[A-Z_]+\\s+)?(\\w+)\\s*(?:final\\s*)?(?:\\{|:(?!:))");

  private final Path root;
  private final List<Path> files = new ArrayList<>();
  private final Lookups lookups;
  private final Builds builds;
  private final Map<String, List<Path>> includers = new HashMap<>();
  private final Map<Path, String> code = new HashMap<>();
  private final Map<Path, List<String>> defined = new HashMap<>();

  /**
   * Lists a folder, leaving out hidden folders such as {@code .git}, and FrameLab's hooks.
   *
   * @param root the folder that the user asked about
   * @param top the folder to list, which may lie above the root; empty to list nothing
   * @param solution as in {@link LayoutOptions#solution}
   */
  ProjectFiles(Path root, Optional<Path> top, Optional<String> solution) throws IOException {
    this.root = root;
    lookups = new Lookups(root);
    List<Path> settings = new ArrayList<>();
    if (top.isPresent()) {
      list(top.get(), settings);
      solutionFolder(top.get()).filter(above -> !above.equals(top.get())).stream()
          .flatMap(above -> WindowsPaths.children(above).stream())
          .filter(file -> BuildFile.of(file).equals(Optional.of(BuildFile.SOLUTION)))
          .forEach(settings::add);
    }
    Collections.sort(files);
    Stream.concat(files.stream(), settings.stream())
        .filter(file -> !file.startsWith(root))
        .forEach(lookups::find);
    builds =
        new Builds(
            settings, files.stream().filter(ProjectFiles::isSource).toList(), solution, lookups);
  }

  private void list(Path top, List<Path> settings) throws IOException {
    Files.walkFileTree(
        top,
        new SimpleFileVisitor<>() {
          private int entries;

          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            count();
            boolean hidden = name(folder).matches("\\..*|CMakeFiles") || HookFolder.is(folder);
            return hidden && !root.startsWith(folder)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            count();
            if (!name(file).startsWith(".") && Files.isRegularFile(file)) {
              if (isSource(file) || HEADER.matcher(name(file)).matches()) {
                files.add(file);
              } else if (BuildFile.of(file).isPresent()) {
                settings.add(file);
              }
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (file.equals(top)) {
              throw e;
            }
            // An unreadable folder is skipped. A needed header in it is reported as missing.
            return FileVisitResult.CONTINUE;
          }

          private void count() {
            if (++entries > Limits.PROJECT_ENTRIES) {
              throw new BadInputException(
                  "%s holds more than %s files. Give the folder of one project."
                      .formatted(top, Limits.PROJECT_ENTRIES));
            }
          }
        });
  }

  /** The nearest folder at or above this one with a solution file or the course's Engine folder. */
  static Optional<Path> solutionFolder(Path start) {
    return Stream.iterate(start, Objects::nonNull, Path::getParent)
        .takeWhile(folder -> folder.equals(start) || !WindowsPaths.isShared(folder))
        .filter(
            folder -> {
              String[] solutions =
                  folder.toFile().list((in, name) -> name.matches("(?i).*\\.slnx?"));
              return (solutions != null && solutions.length > 0)
                  || start.startsWith(folder.resolve("Engine"));
            })
        .findFirst();
  }

  static boolean isSource(Path file) {
    return SOURCE.matcher(name(file)).matches();
  }

  static String stem(Path file) {
    return name(file).replaceFirst("\\..*", "").toLowerCase(Locale.ROOT);
  }

  Path root() {
    return root;
  }

  List<Path> all() {
    return files;
  }

  /** The files under the folder that the user asked about. */
  Stream<Path> underRoot() {
    return files.stream().filter(file -> file.startsWith(root));
  }

  Builds builds() {
    return builds;
  }

  Lookups lookups() {
    return lookups;
  }

  /** The student's own engine code: no libraries, tools or the other target's files. */
  Stream<Path> own(Build build) {
    return underRoot().filter(file -> isOwn(file, build));
  }

  boolean isOwn(Path file, Build build) {
    Pattern other = build.target() == Target.X64 ? OPENGL : DIRECT3D;
    return Stream.of(relative(file).split("/")).noneMatch(FOREIGN.asMatchPredicate())
        && (!other.matcher("/" + relative(file)).find() || builds.compiles(file, build));
  }

  boolean isForOneTarget(Path file) {
    String path = "/" + relative(file);
    return DIRECT3D.matcher(path).find() || OPENGL.matcher(path).find();
  }

  /** The files that include one of this name, from whichever folder. */
  Stream<Path> includersOf(Path header) {
    if (includers.isEmpty()) {
      for (Path file : files) {
        SourceText.onLinesWith("include", INCLUDED_NAME, code(file)).stream()
            .map(include -> include.group(1).toLowerCase(Locale.ROOT))
            .distinct()
            .forEach(name -> includers.computeIfAbsent(name, n -> new ArrayList<>()).add(file));
      }
    }
    return includers.getOrDefault(name(header).toLowerCase(Locale.ROOT), List.of()).stream();
  }

  /** Returns a file's code, or "" if it is too large: that is an error only if it is included. */
  String code(Path file) {
    return file.toFile().length() > Limits.SOURCE_BYTES ? "" : wholeCode(file);
  }

  String wholeCode(Path file) {
    return code.computeIfAbsent(
        file,
        f -> {
          try {
            return SourceText.code(f);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  List<String> definedIn(Path file) {
    return defined.computeIfAbsent(
        file, f -> DEFINITION.matcher(code(f)).results().map(m -> m.group(1)).toList());
  }

  /** Says which UTF-16 file could not be searched, if one defines a type whose name is wanted. */
  Optional<String> unreadableHint(Predicate<String> wanted) {
    return underRoot()
        .filter(file -> SourceText.unreadable(code(file)).isPresent())
        .filter(
            file ->
                DEFINITION
                    .matcher(code(file).replace("\0", ""))
                    .results()
                    .anyMatch(m -> wanted.test(m.group(1))))
        .findFirst()
        .map(file -> relative(file) + " " + SourceText.unreadable(code(file)).orElseThrow());
  }

  String relative(Path file) {
    return new Place(file, 1).fileUnder(root);
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
