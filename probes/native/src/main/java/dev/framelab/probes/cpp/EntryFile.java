package dev.framelab.probes.cpp;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.files.HookFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Chooses the name of the one MSBuild file that leads every project to the hooks. MSBuild imports
 * the nearest file of each of two names above a project, and either will do.
 */
final class EntryFile {
  static final List<String> NAMES = List.of("Directory.Build.targets", "Directory.Build.props");

  private final Disk disk;
  private final Path root;
  private final Projects projects;
  private final Predicate<Path> ours;

  EntryFile(Disk disk, Path root, Projects projects, Predicate<Path> ours) {
    this.disk = disk;
    this.root = root;
    this.projects = projects;
    this.ours = ours;
  }

  /**
   * Returns empty if the user's own files import the hooks already.
   *
   * @param needed the projects that must be reached; the others are reached if that is possible
   */
  Optional<String> choose(List<MsBuildFile> needed) {
    List<MsBuildFile> unreached = List.of();
    for (List<MsBuildFile> wanted :
        List.of(projects.all(), needed.isEmpty() ? projects.all() : needed)) {
      unreached = wanted.stream().filter(project -> !importsHooks(project)).toList();
      if (unreached.isEmpty()) {
        return Optional.empty();
      }
      for (String name : NAMES) {
        if (theirs(root, name).isEmpty() && obstacles(unreached, name).isEmpty()) {
          return Optional.of(name);
        }
      }
    }
    List<Path> obstacles = obstacles(unreached, NAMES.get(0));
    throw CannotHook.because(
        root,
        "No new MSBuild file would be read by all of its projects, and FrameLab changes none of"
            + " yours. Add this by hand, just before the last </Project>, and try again:\n"
            + obstacles.stream().map(this::advice).collect(joining("\n")));
  }

  private List<Path> obstacles(List<MsBuildFile> wanted, String name) {
    return wanted.stream().flatMap(project -> obstacle(project, name).stream()).distinct().toList();
  }

  /** The user's file that keeps a project from reading a new file of this name in the root. */
  private Optional<Path> obstacle(MsBuildFile project, String name) {
    String word = name.replace(".", "");
    boolean optsOut =
        projects.withSheets(project).stream()
            .anyMatch(
                file ->
                    file.mentions("Import" + word, "false")
                        || !file.values(word + "Path").isEmpty());
    if (optsOut || !project.path().startsWith(root)) {
      return Optional.of(project.path());
    }
    return chain(project, name).stream()
        .filter(file -> Disk.folderOf(file).equals(root) || !imports(file, name))
        .findFirst();
  }

  /** The user's files of this name, up to the root, for as long as each imports the next. */
  private List<Path> chain(MsBuildFile project, String name) {
    List<Path> chain = new ArrayList<>();
    for (Path folder = project.path().getParent();
        folder != null && folder.startsWith(root);
        folder = folder.getParent()) {
      Optional<Path> file = theirs(folder, name);
      file.ifPresent(chain::add);
      if (file.isPresent() && !imports(file.get(), name)) {
        break;
      }
    }
    return chain;
  }

  private boolean importsHooks(MsBuildFile project) {
    return project.mentions("Import", HookFolder.TARGETS)
        || NAMES.stream()
            .flatMap(name -> chain(project, name).stream())
            .anyMatch(file -> imports(file, HookFolder.TARGETS));
  }

  private static boolean imports(Path file, String name) {
    return Files.isRegularFile(file) && MsBuildFile.read(file).mentions("Import", name);
  }

  private Optional<Path> theirs(Path folder, String name) {
    return disk.find(folder, name).filter(ours.negate());
  }

  private String advice(Path file) {
    Path targets = root.resolve(HookFolder.NAME).resolve(HookFolder.TARGETS);
    String path =
        Disk.relative(Disk.folderOf(file), targets).replace('/', '\\').replace("&", "&amp;");
    return "In %s:\n  <Import Project=\"%s\" Condition=\"'$(FrameLabFolder)' == '' And Exists('%s')\" />"
        .formatted(Disk.relative(root, file), path, path);
  }
}
