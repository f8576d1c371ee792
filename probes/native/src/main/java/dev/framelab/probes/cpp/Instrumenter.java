package dev.framelab.probes.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.HookFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Adds FrameLab's hooks to a course solution, or takes them out. It changes no file of the user's.
 * Each method takes the solution's folder, its solution file, or a folder a little above it, and
 * throws {@link BadInputException} with the reason if it cannot do its job.
 */
public final class Instrumenter {
  /** How far below the given folder the solution may be. Unzipping often adds two levels. */
  private static final int DEPTH = 3;

  private static final Pattern ESCAPE = Pattern.compile("%\\p{XDigit}{2}");
  private static final String INSIDE = HookFolder.NAME + "/";
  private static final String TARGETS = INSIDE + HookFolder.TARGETS;

  /**
   * What was done.
   *
   * @param root the solution's folder
   * @param files the absolute paths of the files that were added or removed
   * @param message a few lines of plain text for the user
   */
  public record Outcome(Path root, List<Path> files, String message) {}

  private final Disk disk = new Disk();
  private final String entryText = carried("entry.targets");
  private final Path root;
  private final Installation installation;

  private Instrumenter(Path given) {
    root = findRoot(given);
    installation = new Installation(disk, root, entryText);
  }

  /** Adds the hooks, or brings those of an earlier run up to date. */
  public static Outcome add(Path folder) {
    return new Instrumenter(folder).add(true);
  }

  /** Has the files and the refusals of {@link #add}, and writes nothing. */
  public static Outcome preview(Path folder) {
    return new Instrumenter(folder).add(false);
  }

  public static Outcome undo(Path folder) {
    return new Instrumenter(folder).undo();
  }

  /** Whether this very folder has the hooks. It is quick, and never throws. */
  public static boolean isInstrumented(Path folder) {
    return HookFolder.is(folder.resolve(HookFolder.NAME));
  }

  private Outcome add(boolean write) {
    CountingHeader header = new CountingHeader(disk, root);
    if (ESCAPE.matcher(root.toString()).find()) {
      throw CannotHook.because(
          root,
          "MSBuild takes a % and two digits in a path for another character. Rename the folder.");
    }
    Projects projects = new Projects(disk, root);
    List<MsBuildFile> counting = projects.all().stream().filter(header::isUsedBy).toList();
    counting.forEach(projects::requireNewCompiler);
    Optional<String> entry =
        new EntryFile(disk, root, projects, installation::owns).choose(counting);

    Map<String, String> texts = hooks();
    // The entry file is written last, so that the build never meets half of the hooks.
    entry.ifPresent(name -> texts.put(name, entryText));
    installation.requireRoomFor(texts.keySet());
    String verb = installation.exists() ? "Refreshed" : "Added";
    if (write) {
      installation.write(texts);
    }
    List<Path> files =
        Stream.concat(texts.keySet().stream(), Stream.of(INSIDE + HookFolder.LIST))
            .sorted()
            .map(installation::file)
            .toList();
    return new Outcome(root, files, advice(write ? verb : "FrameLab will add", entry));
  }

  private Map<String, String> hooks() {
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put(INSIDE + ".gitignore", "*\n");
    texts.put(INSIDE + CppFiles.HEADER, carried(CppFiles.HEADER));
    try {
      CppFiles.list("hooks").stream()
          .sorted()
          .forEach(name -> texts.put(INSIDE + name, carried("hooks/" + name)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (installation.owns(installation.file(TARGETS))) {
      Matcher chosen = Installation.SWITCH.matcher(Disk.text(installation.file(TARGETS)));
      if (chosen.find()) {
        String line = Matcher.quoteReplacement(chosen.group());
        texts.computeIfPresent(
            TARGETS, (path, text) -> Installation.SWITCH.matcher(text).replaceFirst(line));
      }
    }
    return texts;
  }

  private String advice(String verb, Optional<String> entry) {
    return """
        %s %sthe folder FrameLab in %s. None of your files is changed.

        Next, close the solution in Visual Studio and open it again, and choose Rebuild Solution. \
        Then start "framelab watch", or choose your C++ engine in FrameLab's window, and press F5.

        If a draw call no longer compiles, set FrameLabDrawHooks to false in %s. That turns the \
        draw wrappers off (FRAMELAB_NO_DRAW_HOOKS), and you lose only the pairs.

        Before you zip a submission, take the hooks out with "framelab instrument --undo" and \
        this folder, and rebuild. Git ignores the folder FrameLab already.%s"""
        .formatted(
            verb,
            entry.map(name -> name + " and ").orElse(""),
            root,
            TARGETS,
            entry
                .map(
                    name ->
                        " To hide the file too, add the line " + name + " to .git/info/exclude.")
                .orElse(""));
  }

  private Outcome undo() {
    boolean hadFolder = installation.exists();
    List<Path> removed = installation.removeAll();
    if (removed.isEmpty()) {
      return new Outcome(root, removed, root + " has no hooks, so nothing was removed.");
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "Removed the hooks from %s. Open the solution again, and rebuild it.".formatted(root));
    for (Path kept : hadFolder ? installation.leftovers() : List.<Path>of()) {
      lines.add(
          "Kept %s, since it holds something that FrameLab did not write."
              .formatted(Disk.name(kept)));
    }
    return new Outcome(root, removed, String.join("\n", lines));
  }

  private Path findRoot(Path given) {
    Path path;
    try {
      path = given.toRealPath();
    } catch (IOException e) {
      throw Files.notExists(given)
          ? new BadInputException("There is no folder " + given + ".", e)
          : Disk.failure("read", given, e);
    }
    if (!Files.isDirectory(path)) {
      if (!Disk.name(path).matches("(?i).*\\.slnx?")) {
        throw new BadInputException(given + " is not a folder or a solution (.sln) file.");
      }
      return Disk.folderOf(path);
    }
    if (!Files.isReadable(path)) {
      throw new BadInputException("Cannot read " + given + ": permission denied.");
    }
    Predicate<Path> isRoot =
        folder -> isInstrumented(folder) || disk.file(folder, CountingHeader.PATH).isPresent();
    if (isRoot.test(path) || !disk.files(path, 0, "slnx?").isEmpty()) {
      return path;
    }
    List<Path> found = disk.folders(path, DEPTH).stream().filter(isRoot).toList();
    if (found.size() > 1) {
      throw new BadInputException(
          "%s holds %s solutions: %s. Give the folder of one."
              .formatted(
                  given,
                  found.size(),
                  found.stream().map(one -> Disk.relative(path, one)).collect(joining(", "))));
    }
    Optional<Path> around =
        Stream.iterate(path, Disk::folderOf).limit(DEPTH + 1).filter(isRoot).findFirst();
    if (found.isEmpty() && around.isPresent()) {
      throw new BadInputException(
          "%s is only a part of the solution in %s. Give that folder."
              .formatted(given, around.get()));
    }
    return found.isEmpty() ? path : found.get(0);
  }

  private static String carried(String name) {
    try {
      return new String(CppFiles.read(name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
