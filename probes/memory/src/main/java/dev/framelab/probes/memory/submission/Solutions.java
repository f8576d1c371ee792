package dev.framelab.probes.memory.submission;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.memory.archive.EntryPaths;
import dev.framelab.probes.memory.archive.FileKind;
import dev.framelab.probes.memory.archive.Item;
import dev.framelab.probes.memory.clang.Limits;
import dev.framelab.probes.memory.clang.SourceText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The Visual Studio solutions in a submission. Most trees that have several are still one piece of
 * work, so a solution has to be picked only when two of them are rivals: copies or versions of the
 * same code.
 */
final class Solutions {
  private static final Pattern SOLUTION = Pattern.compile("(?i)(.*/)?[^./][^/]*\\.slnx?");
  private static final Pattern SIDE_FOLDER =
      Pattern.compile("(?i)(^|/)(examples?|samples?|demos?|tests?|tools|\\.[^/]*)/");
  private static final Pattern WIZARDS_FILE =
      Pattern.compile("(pch|stdafx|targetver|framework|resource|dllmain)\\..*");
  private static final Pattern ENGINE_TYPE =
      Pattern.compile(
          "\\b(?:class|struct)\\s+(?:[A-Z_]+\\s+)?\\w*?(Mesh|Effect|RenderAFrame|FrameData)\\s*(?:final\\s*)?(?:\\{|:(?!:))");

  /** No one piece of work has more solutions than this. */
  private static final int MOST = 100;

  private final String submission;
  private final List<Solution> all;

  /** The solutions that could be the work: not a library's, an example's or one without code. */
  private final List<Solution> candidates;

  /**
   * The solution files of one folder, which count as one.
   *
   * @param folder its path in the submission, which is empty or ends with a slash
   * @param code the student's own C++ under that folder, less that of the solutions further down
   */
  record Solution(String folder, List<String> files, List<Item> code) {
    String label() {
      return String.join(" or ", files);
    }
  }

  /** What tells whether two solutions hold the same work. */
  private record Traits(Set<String> fileNames, Set<String> engineTypes) {
    /**
     * Both have a mesh, an effect or a frame, or over half of the smaller one's files are in both.
     */
    boolean rivals(Traits other) {
      long shared = fileNames.stream().filter(other.fileNames::contains).count();
      return !Collections.disjoint(engineTypes, other.engineTypes)
          || 2 * shared > Math.min(fileNames.size(), other.fileNames.size());
    }
  }

  /** The submission's name is for messages. */
  Solutions(String submission, List<Item> items) {
    this.submission = submission;
    Map<String, Solution> byFolder = new TreeMap<>();
    for (Item item : items) {
      if (isSolution(item.path())) {
        byFolder
            .computeIfAbsent(
                EntryPaths.folderOf(item.path()),
                folder -> new Solution(folder, new ArrayList<>(), new ArrayList<>()))
            .files()
            .add(item.path());
      }
    }
    for (Item item : items) {
      if (item.kind() == FileKind.CPP) {
        EntryPaths.foldersAbove(item.path())
            .flatMap(folder -> Stream.ofNullable(byFolder.get(folder)))
            .findFirst()
            .filter(solution -> isOwn(item.path().substring(solution.folder().length())))
            .ifPresent(solution -> solution.code().add(item));
      }
    }
    all = List.copyOf(byFolder.values());
    int shared = sharedFolder(items).length();
    candidates =
        all.stream()
            .filter(s -> isOwn(s.folder().substring(shared)) && !s.code().isEmpty())
            .toList();
  }

  static boolean isSolution(String path) {
    return SOLUTION.matcher(path).matches();
  }

  /**
   * Returns the solution to measure, or none if the submission is to be measured as a whole.
   *
   * @param insist whether the name must fit a solution even if there are no rivals
   */
  Optional<Solution> pick(Optional<String> name, boolean insist) throws IOException {
    boolean named = insist && name.isPresent();
    if (!named && !hasRivals()) {
      return Optional.empty();
    }
    List<Solution> choices = candidates.isEmpty() ? all : candidates;
    List<Solution> fitting = name.map(wanted -> fitting(choices, wanted)).orElse(choices);
    if (fitting.isEmpty() && named) {
      fitting = fitting(all, name.get());
    }
    if (fitting.size() == 1) {
      return Optional.of(fitting.get(0));
    }
    if (choices.isEmpty()) {
      throw new BadInputException(submission + " holds no .sln file, so leave out --solution.");
    }
    String fits = fitting.isEmpty() ? "none" : "more than one";
    String problem = name.map(n -> " --solution " + n + " fits " + fits + ".").orElse("");
    throw new BadInputException(
        "%s holds %s: %s.%s Pick one with --solution and its name, its folder's name or its path."
            .formatted(
                submission,
                choices.size() == 1 ? "one solution" : choices.size() + " solutions",
                choices.stream().limit(MOST).map(Solution::label).collect(Collectors.joining(", ")),
                problem));
  }

  /** The folders of the rivals that lie inside a solution's own folder, such as a backup. */
  List<String> rivalsInside(Solution outer) throws IOException {
    List<String> folders = new ArrayList<>();
    for (Solution other : candidates) {
      if (!other.equals(outer)
          && other.folder().startsWith(outer.folder())
          && traits(other).rivals(traits(outer))) {
        folders.add(other.folder());
      }
    }
    return folders;
  }

  /** The folder that holds all the files, whose name says nothing about any one solution. */
  private static String sharedFolder(List<Item> items) {
    List<String> paths =
        items.stream()
            .filter(item -> item.kind() == FileKind.CPP || isSolution(item.path()))
            .map(Item::path)
            .toList();
    String shared = paths.isEmpty() ? "" : EntryPaths.folderOf(paths.get(0));
    for (String path : paths) {
      while (!path.startsWith(shared)) {
        shared = EntryPaths.folderOf(shared);
      }
    }
    return shared;
  }

  private boolean hasRivals() throws IOException {
    if (candidates.size() > MOST) {
      return true;
    }
    List<Traits> seen = new ArrayList<>();
    for (Solution solution : candidates.size() > 1 ? candidates : List.<Solution>of()) {
      Traits traits = traits(solution);
      if (seen.stream().anyMatch(traits::rivals)) {
        return true;
      }
      seen.add(traits);
    }
    return false;
  }

  private static boolean isOwn(String path) {
    return !FileKind.isThirdParty(path) && !SIDE_FOLDER.matcher(path).find();
  }

  private static Traits traits(Solution solution) throws IOException {
    Traits traits = new Traits(new HashSet<>(), new HashSet<>());
    for (Item file : solution.code()) {
      String name = String.valueOf(file.shown().getFileName()).toLowerCase(Locale.ROOT);
      if (!WIZARDS_FILE.matcher(name).matches()) {
        traits.fileNames().add(name);
      }
      if (file.bytes() <= Limits.SOURCE_BYTES) {
        ENGINE_TYPE
            .matcher(SourceText.code(file.shown()))
            .results()
            .forEach(type -> traits.engineTypes().add(type.group(1)));
      }
    }
    return traits;
  }

  /** The name may be a solution's whole path as it is listed, or any names along that path. */
  private static List<Solution> fitting(List<Solution> choices, String name) {
    String path = name.replace('\\', '/');
    List<Solution> exact =
        choices.stream().filter(s -> s.files().stream().anyMatch(path::equalsIgnoreCase)).toList();
    return exact.isEmpty()
        ? choices.stream()
            .filter(s -> s.files().stream().anyMatch(file -> plain(file).contains(plain(path))))
            .toList()
        : exact;
  }

  /** Such as /assignment04/game/ for "Assignment 04/Game.sln". */
  private static String plain(String path) {
    return EntryPaths.names(path.toLowerCase(Locale.ROOT)).stream()
        .map(name -> name.replaceAll("\\.(slnx?|zip)$|[ _-]", ""))
        .collect(Collectors.joining("/", "/", "/"));
  }
}
