package dev.framelab.probes.cpp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A solution's C++ projects, and whether their compiler can build the hooks. */
final class Projects {
  private static final Pattern LISTED = Pattern.compile("(?i)\"([^\"\\r\\n]*\\.vcxproj)\"");
  private static final Pattern OLD_TOOLSET =
      Pattern.compile("(?i)v(\\d\\d|1[0-3]\\d|14[01])(_.*)?");
  private static final Pattern OLD_STANDARD = Pattern.compile("(?i)default|stdcpp14");
  private static final Pattern NEW_STANDARD =
      Pattern.compile("(?i)(stdcpp|std:c\\+\\+)(17|2\\d|latest)");

  private final Disk disk;
  private final Path root;
  private final List<MsBuildFile> all;

  /** Takes the projects that the folder's solution files list, or without those, all under it. */
  Projects(Disk disk, Path root) {
    this.disk = disk;
    this.root = root;
    List<Path> solutions = disk.files(root, 0, "slnx?");
    Stream<Path> files =
        solutions.isEmpty()
            ? disk.files(root, Integer.MAX_VALUE, "vcxproj").stream()
            : solutions.stream()
                .flatMap(solution -> LISTED.matcher(Disk.text(solution)).results())
                .flatMap(found -> disk.file(root, found.group(1)).stream());
    all = files.distinct().map(MsBuildFile::read).toList();
    if (all.isEmpty()) {
      throw CannotHook.because(
          root,
          "It has no Visual C++ project (.vcxproj), and the hooks are added through MSBuild.");
    }
  }

  List<MsBuildFile> all() {
    return all;
  }

  /**
   * Refuses what is plainly too old. A setting that takes MSBuild to work out is let through, since
   * the hooks stop a compiler that is too old themselves.
   */
  void requireNewCompiler(MsBuildFile project) {
    String name = Disk.relative(root, project.path());
    Optional<String> toolset =
        project.values("PlatformToolset").stream()
            .filter(OLD_TOOLSET.asMatchPredicate())
            .findFirst();
    if (toolset.isPresent()) {
      throw CannotHook.because(
          root,
          ("%s uses the toolset %s, and the hooks need v142 (Visual Studio 2019) or later. Choose"
                  + " Retarget Solution in Visual Studio.")
              .formatted(name, toolset.get()));
    }
    boolean mayBeNew =
        withSheets(project).stream()
            .flatMap(file -> file.values("LanguageStandard|AdditionalOptions").stream())
            .anyMatch(NEW_STANDARD.asPredicate().or(value -> value.contains("$(")));
    if (!mayBeNew
        || project.values("LanguageStandard").stream().anyMatch(OLD_STANDARD.asMatchPredicate())) {
      throw CannotHook.because(
          root,
          name
              + " is compiled as C++14, and the hooks need C++17 or later. Set C++ Language"
              + " Standard in the project's properties.");
    }
  }

  /** A project, and the files that it may import, whether by name or by their place above it. */
  List<MsBuildFile> withSheets(MsBuildFile project) {
    List<MsBuildFile> files = new ArrayList<>(List.of(project));
    Stream.iterate(project.path().getParent(), Objects::nonNull, Path::getParent)
        .flatMap(
            folder -> EntryFile.NAMES.stream().flatMap(name -> disk.file(folder, name).stream()))
        .map(MsBuildFile::read)
        .forEach(files::add);
    for (int i = 0; i < files.size(); i++) {
      MsBuildFile file = files.get(i);
      for (String imported : file.values("Import")) {
        // A property at the start most often stands for one of these folders.
        String path = imported.replaceFirst("^\\$\\(\\w+\\)", "");
        Stream.of(Disk.folderOf(file.path()), Disk.folderOf(project.path()), root)
            .flatMap(folder -> disk.file(folder, path).stream())
            .findFirst()
            .filter(found -> files.stream().map(MsBuildFile::path).noneMatch(found::equals))
            .map(MsBuildFile::read)
            .ifPresent(files::add);
      }
    }
    return files;
  }
}
