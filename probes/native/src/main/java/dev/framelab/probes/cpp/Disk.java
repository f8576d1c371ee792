package dev.framelab.probes.cpp;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.HookFolder;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** A solution's files, found as Windows finds them: in any letter case, and with either slash. */
final class Disk {
  private static final int MOST_FOLDERS = 20_000;
  private static final int MOST_BYTES = 64 << 20;

  private final Map<Path, List<Path>> listed = new HashMap<>();

  static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  static Path folderOf(Path file) {
    return requireNonNullElse(file.getParent(), file);
  }

  /** A file's path from a folder, with forward slashes on every system. */
  static String relative(Path folder, Path file) {
    return folder.relativize(file).toString().replace('\\', '/');
  }

  /** A file's text, in the encoding that its byte order mark names, or else in UTF-8. */
  static String text(Path file) {
    if (file.toFile().length() > MOST_BYTES) {
      throw new BadInputException(file + " is larger than " + (MOST_BYTES >> 20) + " MB.");
    }
    try (Reader reader = XmlStreamReader.builder().setPath(file).get()) {
      return IOUtils.toString(reader);
    } catch (IOException e) {
      throw failure("read", file, e);
    }
  }

  static BadInputException failure(String verb, Path file, IOException e) {
    String reason =
        e instanceof AccessDeniedException
            ? "permission denied, or it is open in another program"
            : String.valueOf(e.getMessage()).replace(file + ": ", "");
    return new BadInputException("Cannot %s %s: %s.".formatted(verb, file, reason), e);
  }

  /** Follows a path from a folder. What it finds may be a file, a folder or a broken link. */
  Optional<Path> find(Path folder, String path) {
    Optional<Path> found = Optional.of(folder);
    for (String step : path.split("[\\\\/]", -1)) {
      found = found.flatMap(from -> step(from, step));
    }
    return found;
  }

  Optional<Path> file(Path folder, String path) {
    return find(folder, path).filter(Files::isRegularFile);
  }

  /** The folder and those in it, to a depth, less hidden ones, links and FrameLab's own. */
  List<Path> folders(Path top, int depth) {
    List<Path> folders = new ArrayList<>(List.of(top));
    for (int i = 0; i < folders.size(); i++) {
      if (i > MOST_FOLDERS) {
        throw new BadInputException(
            "%s holds more than %s folders. Give the folder of one solution."
                .formatted(top, MOST_FOLDERS));
      }
      if (folders.get(i).getNameCount() - top.getNameCount() < depth) {
        children(folders.get(i)).stream()
            .filter(child -> Files.isDirectory(child) && !Files.isSymbolicLink(child))
            .filter(child -> !name(child).matches("\\..*|__MACOSX") && !HookFolder.is(child))
            .forEach(folders::add);
      }
    }
    return folders;
  }

  /** The files of a folder, to a depth, that have one of these extensions, such as "h|cpp". */
  List<Path> files(Path top, int depth, String extensions) {
    Pattern wanted = Pattern.compile("(?i)[^.].*\\.(" + extensions + ")");
    return folders(top, depth).stream()
        .flatMap(folder -> children(folder).stream())
        .filter(file -> wanted.matcher(name(file)).matches() && Files.isRegularFile(file))
        .toList();
  }

  private Optional<Path> step(Path folder, String step) {
    return switch (step) {
      case "", "." -> Optional.of(folder);
      case ".." -> Optional.of(folderOf(folder));
      default ->
          children(folder).stream()
              .filter(child -> name(child).equalsIgnoreCase(step))
              .min(Comparator.comparing(child -> !name(child).equals(step)));
    };
  }

  private List<Path> children(Path folder) {
    return listed.computeIfAbsent(
        folder,
        key -> {
          try (Stream<Path> children = Files.list(key)) {
            return children.sorted().toList();
          } catch (IOException | UncheckedIOException e) {
            // The compiler could not read it either.
            return List.of();
          }
        });
  }
}
