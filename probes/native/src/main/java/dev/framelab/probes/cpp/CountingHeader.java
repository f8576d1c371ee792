package dev.framelab.probes.cpp;

import dev.framelab.probes.cpp.SourceFile.Include;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The course's header for reference counting. The hooks put one of the same name ahead of it. A
 * file that reached the original by another way would count unseen, and FrameLab would then show
 * wrong counts.
 */
final class CountingHeader {
  static final String PATH = "Engine/Assets/ReferenceCountedAssets.h";

  private static final List<String> MACROS =
      List.of(
          "EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS",
          "EAE6320_ASSETS_DECLAREREFERENCECOUNT");
  private static final List<String> MEMBERS =
      List.of("m_referenceCount", "IncrementReferenceCount", "DecrementReferenceCount");
  private static final String HEADERS = "h|hpp|hh|hxx|inl";

  private final Disk disk;
  private final Path root;
  private final Path header;
  private final Map<Path, SourceFile> read = new HashMap<>();

  /** Refuses a solution that lacks the header, or whose header lacks the macros. */
  CountingHeader(Disk disk, Path root) {
    this.disk = disk;
    this.root = root;
    header = disk.file(root, PATH).orElseThrow(() -> CannotHook.because(root, whyAbsent()));
    for (String macro : MACROS) {
      if (!source(header).macros().contains(macro)) {
        throw CannotHook.because(
            root,
            "%s does not define the macro %s, or is not saved as UTF-8 or with a byte order mark."
                .formatted(PATH, macro));
      }
    }
    String code = SourceFile.code(header);
    for (String member : MEMBERS) {
      if (!Pattern.compile("\\b" + member + "\\b").matcher(code).find()) {
        throw CannotHook.because(
            root,
            "%s has no %s, and the hooks know that member by its name.".formatted(PATH, member));
      }
    }
  }

  /** Whether a project's files reach the header. Refuses one that would get round the hooks. */
  boolean isUsedBy(MsBuildFile project) {
    Set<Path> files = reachedFiles(project);
    // MSVC looks for a quoted path beside every file that is still open, not only the last.
    boolean rootIsSearched = files.stream().map(Disk::folderOf).anyMatch(root::equals);
    for (Path file : files) {
      if (!file.equals(header) && source(file).macros().stream().anyMatch(MACROS::contains)) {
        throw CannotHook.because(
            root,
            "%s defines the counting macros too, and the hooks can only replace those of %s."
                .formatted(Disk.relative(root, file), PATH));
      }
      for (Include include : source(file).includes()) {
        if (getsRound(include, rootIsSearched)) {
          throw CannotHook.because(
              root,
              "%s has %s, which would get round the hooks. Spell it #include <%s>."
                  .formatted(Disk.relative(root, file), include, PATH));
        }
      }
    }
    return files.contains(header);
  }

  private Set<Path> reachedFiles(MsBuildFile project) {
    Deque<Path> open = new ArrayDeque<>(listedFiles(project));
    // A project may list the header without including it.
    open.removeIf(header::equals);
    Set<Path> seen = new LinkedHashSet<>(open);
    while (!open.isEmpty()) {
      Path file = open.pop();
      for (Include include : source(file).includes()) {
        Stream.of(Disk.folderOf(file), root, Disk.folderOf(project.path()))
            .skip(include.quoted() ? 0 : 1)
            .flatMap(start -> disk.file(start, include.path()).stream())
            .findFirst()
            .filter(seen::add)
            .ifPresent(open::add);
      }
    }
    return seen;
  }

  private List<Path> listedFiles(MsBuildFile project) {
    Path folder = Disk.folderOf(project.path());
    List<String> listed = project.values("ClCompile|ClInclude");
    // A wildcard or a property may stand for any file of the project's folder.
    boolean vague = listed.stream().anyMatch(path -> path.matches(".*[*?$%;].*"));
    return Stream.concat(
            listed.stream().flatMap(path -> disk.file(folder, path).stream()),
            vague
                ? disk.files(folder, Integer.MAX_VALUE, HEADERS + "|cpp|cc|cxx").stream()
                : Stream.empty())
        .toList();
  }

  private boolean getsRound(Include include, boolean rootIsSearched) {
    String path = include.path().replaceAll("[\\\\/]+", "/").replaceFirst("^\\./", "");
    return path.equalsIgnoreCase(PATH)
        ? include.quoted() && rootIsSearched
        : path.replaceFirst(".*/", "").equalsIgnoreCase(Disk.name(header));
  }

  private String whyAbsent() {
    return disk.files(root, Integer.MAX_VALUE, HEADERS).stream()
        .filter(file -> source(file).macros().containsAll(MACROS))
        .findFirst()
        .map(
            file ->
                "The counting macros are in %s, and the hooks need them in %s."
                    .formatted(Disk.relative(root, file), PATH))
        .orElse(
            "It has no " + PATH + ", and no other header defines the course's counting macros.");
  }

  private SourceFile source(Path file) {
    return read.computeIfAbsent(file, SourceFile::read);
  }
}
