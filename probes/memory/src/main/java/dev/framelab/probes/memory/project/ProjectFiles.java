package dev.framelab.probes.memory.project;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.clang.Limits;
import dev.framelab.probes.memory.clang.Place;
import dev.framelab.probes.memory.clang.SourceText;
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
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The C++ in a folder, with a rough idea of which file defines what, to choose what clang reads.
 */
final class ProjectFiles {
  private static final Pattern SOURCE = Pattern.compile("(?i).*\\.(cpp|cc|cxx|c\\+\\+)");
  private static final Pattern HEADER = Pattern.compile("(?i).*\\.(h|hpp|hh|hxx|inl)");
  private static final Pattern BUILD_FILE = Pattern.compile("(?i).*\\.(vcxproj|props)");
  private static final Pattern FOREIGN =
      Pattern.compile("(?i)external|third_?party|vendor|tools|__MACOSX");
  private static final Pattern DIRECT3D = Pattern.compile("(?i)[./](d3d|direct3d)(11)?[./]");
  private static final Pattern OPENGL = Pattern.compile("(?i)[./](gl|opengl)[./]");
  private static final Pattern DEFINITION =
      Pattern.compile(
          "(?<!enum )\\b(?:class|struct|union)\\s+(?:alignas\\s*\\([^)]*\\)\\s*|[A-Z_]+\\s+)?(\\w+)\\s*(?:final\\s*)?(?:\\{|:(?!:))");

  private final Path root;
  private final List<Path> files = new ArrayList<>();
  private final BuildFiles buildFiles;
  private final Map<Path, String> code = new HashMap<>();
  private final Map<Path, List<String>> defined = new HashMap<>();

  /** Lists a folder down to a depth, leaving out hidden folders such as {@code .git}. */
  ProjectFiles(Path root, int depth) throws IOException {
    this.root = root;
    List<Path> settings = new ArrayList<>();
    Files.walkFileTree(
        root,
        Set.of(),
        depth,
        new SimpleFileVisitor<>() {
          private int entries;

          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            count();
            boolean hidden = !folder.equals(root) && name(folder).startsWith(".");
            return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            count();
            if (!name(file).startsWith(".") && Files.isRegularFile(file)) {
              if (isSource(file) || HEADER.matcher(name(file)).matches()) {
                files.add(file);
              } else if (BUILD_FILE.matcher(name(file)).matches()) {
                settings.add(file);
              }
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (file.equals(root)) {
              throw e;
            }
            // An unreadable folder is skipped. A needed header in it is reported as missing.
            return FileVisitResult.CONTINUE;
          }

          private void count() {
            if (++entries > Limits.PROJECT_ENTRIES) {
              throw new BadInputException(
                  "%s holds more than %s files. Give the folder of one project."
                      .formatted(root, Limits.PROJECT_ENTRIES));
            }
          }
        });
    Collections.sort(files);
    buildFiles = new BuildFiles(settings);
  }

  /** The nearest folder at or above this one with a solution file or the course's Engine folder. */
  static Optional<Path> solutionFolder(Path start) {
    return Stream.iterate(start, Objects::nonNull, Path::getParent)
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

  BuildFiles buildFiles() {
    return buildFiles;
  }

  /**
   * The student's own engine code for a target: no libraries, tools or the other target's files.
   */
  Stream<Path> own(Target target) {
    Pattern other = target == Target.X64 ? OPENGL : DIRECT3D;
    return files.stream()
        .filter(file -> Stream.of(relative(file).split("/")).noneMatch(FOREIGN.asMatchPredicate()))
        .filter(
            file ->
                buildFiles.compiles(file, target) || !other.matcher("/" + relative(file)).find());
  }

  boolean isForOneTarget(Path file) {
    String path = "/" + relative(file);
    return DIRECT3D.matcher(path).find() || OPENGL.matcher(path).find();
  }

  /**
   * Returns the file that clang should read in order to see this one. For a header, this is the
   * matching source file if there is one, since the header may rely on what that file includes
   * first.
   */
  Path entryFor(Path file) {
    return files.stream()
        .filter(other -> isSource(other) && !isSource(file))
        .filter(other -> Objects.equals(other.getParent(), file.getParent()))
        .filter(other -> name(other).matches("(?i)" + Pattern.quote(stem(file)) + "\\.\\w+"))
        .filter(other -> code(other).contains(name(file)))
        .findFirst()
        .orElse(file);
  }

  /** Returns a file's code, or "" if it is too large: that is an error only if it is included. */
  String code(Path file) {
    return code.computeIfAbsent(
        file,
        f -> {
          try {
            return Files.size(f) > Limits.SOURCE_BYTES ? "" : SourceText.code(f);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  List<String> definedIn(Path file) {
    return defined.computeIfAbsent(
        file, f -> DEFINITION.matcher(code(f)).results().map(m -> m.group(1)).toList());
  }

  /** A sentence about a file that could not be searched. */
  Optional<String> unreadableHint() {
    return own(Target.X64)
        .map(file -> SourceText.unreadable(code(file)).map(why -> relative(file) + " " + why + "."))
        .flatMap(Optional::stream)
        .findFirst();
  }

  String relative(Path file) {
    return new Place(file, 1).fileUnder(root);
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
