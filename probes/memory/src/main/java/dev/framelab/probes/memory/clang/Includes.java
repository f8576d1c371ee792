package dev.framelab.probes.memory.clang;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.common.files.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes every include of a file resolve as it would on Windows, without touching the user's files.
 *
 * <p>An include that clang would not find gets an entry in a virtual file system: a header that
 * forwards to the file of another letter case or to a stand-in, or an empty one. clang stops
 * reporting errors after a missing header, so none may stay missing.
 */
final class Includes {
  private static final Pattern INCLUDE =
      Pattern.compile("^[ \\t]*#[ \\t]*include[ \\t]*([<\"])([^>\"\\n]+)[>\"]", Pattern.MULTILINE);

  private final Scratch scratch;
  private final Sources sources;
  private final Path standIns;
  private final Path virtual;
  private final Map<Path, String> code = new LinkedHashMap<>();
  private final Map<Path, Path> overlay = new LinkedHashMap<>();
  private final Map<Path, String> missing = new HashMap<>();

  Includes(Scratch scratch, Sources sources, Path file) throws IOException {
    this.scratch = scratch;
    this.sources = sources;
    standIns = scratch.folder().resolve("stand-ins");
    virtual = Files.createDirectory(scratch.folder().resolve("virtual"));
    StandIns.writeTo(standIns);
    follow(file, List.of());
  }

  List<String> arguments() throws IOException {
    ObjectNode root = new ObjectMapper().createObjectNode().put("version", 0);
    ArrayNode entries = root.putArray("roots");
    overlay.forEach(
        (name, header) ->
            entries
                .addObject()
                .put("type", "file")
                .put("name", name.toString())
                .put("external-contents", header.toString()));
    List<String> arguments = new ArrayList<>();
    if (!overlay.isEmpty()) {
      arguments.add("-ivfsoverlay");
      arguments.add(scratch.write("overlay.json", root.toString()).toString());
    }
    sources.includeFolders().forEach(folder -> arguments.add("-I" + folder));
    arguments.add("-I" + virtual);
    return arguments;
  }

  /** The text of one of the user's files, without comments. */
  Optional<String> code(Path file) {
    return Optional.ofNullable(code.get(file));
  }

  /** The include that this empty header replaces, if it is one. */
  Optional<String> missing(Path header) {
    return Optional.ofNullable(missing.get(header));
  }

  boolean isOurs(Path file) {
    return file.startsWith(scratch.folder());
  }

  Path standIn(String name) {
    return standIns.resolve(name);
  }

  static String directive(Path file) {
    return "#include \"" + file.toString().replace(File.separatorChar, '/') + "\"\n";
  }

  private void follow(Path file, List<Path> includerFolders) throws IOException {
    if (code.containsKey(file)) {
      return;
    }
    String text = SourceText.code(file);
    code.put(file, text);
    // MSVC looks for a quoted include beside every file that is still open.
    List<Path> open = new ArrayList<>(includerFolders);
    open.add(0, Objects.requireNonNull(file.getParent()));
    for (MatchResult include : INCLUDE.matcher(text).results().toList()) {
      String spelled = include.group(2).replaceAll("[\\\\/]+", "/");
      boolean quoted = include.group(1).equals("\"");
      Optional<Path> found =
          pathOf(spelled).isEmpty() ? Optional.empty() : find(spelled, quoted, open);
      if (found.isPresent()) {
        follow(found.get(), open);
      }
    }
  }

  private Optional<Path> find(String spelled, boolean quoted, List<Path> open) throws IOException {
    List<Path> folders = new ArrayList<>(quoted ? open : List.of());
    folders.addAll(sources.includeFolders());
    Path alias = (quoted ? open.get(0) : virtual).resolve(spelled).normalize();
    for (Path folder : folders) {
      Path exact = folder.resolve(spelled).normalize();
      if (Files.isRegularFile(exact)) {
        return Optional.of(exact);
      }
      Optional<Path> otherCase = ignoringCase(exact).filter(Files::isRegularFile);
      if (otherCase.isPresent()) {
        forward(exact, directive(otherCase.get()));
        return otherCase;
      }
    }
    Optional<String> standIn = StandIns.of(spelled);
    if (standIn.isPresent()) {
      forward(alias, directive(standIn(standIn.get())));
      return Optional.empty();
    }
    Optional<Path> elsewhere = onlyFileEndingWith(spelled);
    Path header = forward(alias, elsewhere.map(Includes::directive).orElse("\n"));
    if (elsewhere.isEmpty()) {
      missing.put(header, spelled);
      missing.put(alias, spelled);
    }
    return elsewhere;
  }

  private Path forward(Path alias, String text) throws IOException {
    Path header = overlay.get(alias);
    if (header == null) {
      header = scratch.write("forward" + overlay.size() + ".h", text);
      overlay.put(alias, header);
    }
    return header;
  }

  private Optional<Path> onlyFileEndingWith(String spelled) {
    String end = "/" + spelled.toLowerCase(Locale.ROOT);
    List<Path> matches =
        sources.files().stream()
            .filter(f -> f.toString().replace('\\', '/').toLowerCase(Locale.ROOT).endsWith(end))
            .toList();
    return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
  }

  private static Optional<Path> ignoringCase(Path path) {
    Path parent = path.getParent();
    if (Files.exists(path) || parent == null) {
      return Optional.of(path);
    }
    String name = String.valueOf(path.getFileName());
    return ignoringCase(parent)
        .flatMap(
            folder -> {
              try (Stream<Path> children = Files.list(folder)) {
                return children
                    .filter(child -> String.valueOf(child.getFileName()).equalsIgnoreCase(name))
                    .min(Comparator.naturalOrder());
              } catch (IOException e) {
                return Optional.empty();
              }
            });
  }

  /** Returns empty if this system allows no such path. clang then reports the include itself. */
  static Optional<Path> pathOf(String name) {
    try {
      return Optional.of(Path.of(name).normalize());
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
