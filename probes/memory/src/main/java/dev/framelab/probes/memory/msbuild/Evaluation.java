package dev.framelab.probes.memory.msbuild;

import dev.framelab.probes.common.files.HookFolder;
import dev.framelab.probes.memory.clang.Limits;
import dev.framelab.probes.memory.clang.Measurement.Unverified;
import dev.framelab.probes.memory.clang.Place;
import dev.framelab.probes.memory.msbuild.Condition.Truth;
import dev.framelab.probes.memory.options.Given;
import dev.framelab.probes.memory.options.Origin;
import dev.framelab.probes.memory.options.Relocation;
import dev.framelab.probes.memory.paths.Lookups;
import dev.framelab.probes.memory.paths.WindowsPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * MSBuild's first pass over a project: it sets the properties and follows the imports, in the order
 * written. The groups of items are only collected, since they see the properties' final values.
 * Targets and tasks are never run.
 */
final class Evaluation {
  private static final Pattern MICROSOFTS =
      Pattern.compile("(?i)\\$\\(VCTargetsPath\\d*\\)[\\\\/]*(.*)");
  private static final Pattern OTHER_TOOLS =
      Pattern.compile("(?i)BuildCustomizations[\\\\/](masm|marmasm|CUDA .*)\\.(props|targets)");
  private static final Pattern NUGET = Pattern.compile("(?i)(^|[\\\\/])packages[\\\\/]");

  /**
   * A group of items or of their default settings.
   *
   * @param unsure a gap, if the group stands under a condition that cannot be decided; or else ""
   */
  record Group(Element element, String unsure) {}

  private final Path project;
  private final Function<Path, Element> files;
  private final Lookups lookups;
  private final ProjectProperties properties;
  private final List<Group> groups = new ArrayList<>();
  private final List<Unverified> doubts = new ArrayList<>();
  private final Deque<Path> open = new ArrayDeque<>();
  private final Set<Path> imported = new HashSet<>();
  private @Nullable CppDefaults defaults;

  Evaluation(
      Path project, ProjectProperties properties, Function<Path, Element> files, Lookups lookups) {
    this.project = project;
    this.properties = properties;
    this.files = files;
    this.lookups = lookups;
    // Microsoft's own files import these two, before and after the project's settings.
    Path folder = WindowsPaths.folderOf(project);
    Place start = new Place(project, 1);
    Optional<Path> first = properties.above(folder, "Directory.Build.props");
    boolean saysWhen =
        files
            .apply(project)
            .all()
            .anyMatch(
                e -> e.attribute("Project").toLowerCase(Locale.ROOT).endsWith("cpp.default.props"));
    first.filter(file -> !saysWhen).ifPresent(file -> read(file, start, ""));
    read(project, start, "");
    properties.above(folder, "Directory.Build.targets").ifPresent(file -> read(file, start, ""));
  }

  ProjectProperties properties() {
    return properties;
  }

  List<Group> groups() {
    return groups;
  }

  List<Unverified> doubts() {
    return doubts;
  }

  /** What Microsoft's property sheets add, and where among the groups they come. */
  CppDefaults defaults() {
    return defaults != null ? defaults : CppDefaults.of(properties, 0, false);
  }

  /** Decides an element's condition, in which {@code metadata} expands each {@code %(Name)}. */
  Truth holds(Element element, UnaryOperator<String> metadata) {
    // A relative path starts from the project, except on an import or a group of properties.
    boolean fromOwnFile =
        element.is("Import") || element.is("ImportGroup") || element.is("PropertyGroup");
    Path folder = WindowsPaths.folderOf(fromOwnFile ? element.place().file() : project);
    return Condition.of(
        element.attribute("Condition"),
        text -> metadata.apply(properties.expand(text, element.place())),
        path -> exists(folder, path));
  }

  /** The gap under which an element stands, if its condition or an outer one is undecided. */
  static String unsure(String outer, Truth truth, Element element) {
    return truth == Truth.UNKNOWN && outer.isEmpty()
        ? Gaps.unknown("the condition " + element.attribute("Condition").strip())
        : outer;
  }

  private Truth exists(Path folder, String path) {
    // Visual Studio has made no property sheets of the user's own since 2019.
    if (path.isBlank() || Gaps.shown(path).startsWith("$(UserRootDir)")) {
      return Truth.FALSE;
    }
    Optional<Path> here =
        Relocation.NONE.resolve(folder, path).filter(p -> Gaps.first(path).isEmpty());
    return here.map(file -> Truth.of(Files.exists(lookups.find(file)))).orElse(Truth.UNKNOWN);
  }

  private void read(Path file, Place from, String unsure) {
    if (open.contains(file)) {
      throw new Refusal(file.getFileName() + " imports itself, so the project is refused", from);
    }
    if (open.size() >= Limits.IMPORT_DEPTH) {
      throw new Refusal("imports go deeper than the limit of " + Limits.IMPORT_DEPTH, from);
    }
    if (imported.add(file)) {
      Element root = files.apply(file);
      if (!root.is("Project") || !root.attribute("Sdk").isEmpty()) {
        throw new Refusal("the file is not a Visual C++ project or property sheet", root.place());
      }
      root.all()
          .filter(group -> group.is("PropertyGroup"))
          .forEach(group -> group.children().forEach(p -> properties.declare(p.name())));
      open.push(file);
      root.children().forEach(child -> visit(child, unsure));
      open.pop();
    }
  }

  private void visit(Element element, String outer) {
    if (element.is("ItemGroup") || element.is("ItemDefinitionGroup")) {
      groups.add(new Group(element, outer));
      return;
    }
    Truth truth = holds(element, UnaryOperator.identity());
    String unsure = unsure(outer, truth, element);
    if (truth == Truth.FALSE) {
      if (element.is("Import") && isAbsentPackage(element)) {
        doubt("the NuGet package's settings in %s are missing; restore the packages", element);
      }
      return;
    }
    switch (element.name()) {
      case "PropertyGroup" -> element.children().forEach(property -> set(property, unsure));
      case "ImportGroup" -> element.children().forEach(child -> visit(child, unsure));
      case "Import" -> importFile(element, unsure);
      case "Choose" -> choose(element, unsure);
      case "Target" ->
          element
              .all()
              .filter(
                  inner -> inner.is("ClCompile") || inner.attribute("ItemName").equals("ClCompile"))
              .findFirst()
              .ifPresent(
                  inner ->
                      doubts.add(
                          new Unverified(
                              "the target %s changes what is compiled, and FrameLab runs no targets"
                                  .formatted(element.attribute("Name")),
                              inner.place())));
      case "ProjectExtensions", "UsingTask" -> {}
      default ->
          throw new Refusal("MSBuild allows no <" + element.name() + "> here", element.place());
    }
  }

  private void set(Element property, String outer) {
    Truth truth = holds(property, UnaryOperator.identity());
    if (truth != Truth.FALSE) {
      String unsure = unsure(outer, truth, property);
      String value =
          unsure.isEmpty() ? properties.expand(property.text(), property.place()) : unsure;
      properties.spend(value.length(), property.place());
      properties.set(property.name(), new Given(value, Origin.of(property.place())));
    }
  }

  private void choose(Element choice, String outer) {
    String unsure = outer;
    for (Element branch : choice.children()) {
      Truth truth = holds(branch, UnaryOperator.identity());
      unsure = unsure(unsure, truth, branch);
      if (truth != Truth.FALSE) {
        for (Element child : branch.children()) {
          visit(child, unsure);
        }
      }
      if (truth == Truth.TRUE) {
        return;
      }
    }
  }

  private void importFile(Element element, String unsure) {
    String path = properties.expand(element.attribute("Project"), element.place());
    Matcher microsofts = MICROSOFTS.matcher(Gaps.shown(path));
    if (microsofts.matches()) {
      importMicrosofts(microsofts.group(1), element, unsure);
    } else {
      importPath(path, WindowsPaths.folderOf(element.place().file()), element, unsure);
    }
  }

  private void importPath(String paths, Path folder, Element element, String unsure) {
    for (String path : Item.list(paths)) {
      Optional<Path> file =
          Relocation.NONE
              .resolve(folder, ProjectProperties.unescaped(path))
              .filter(found -> Gaps.first(path).isEmpty())
              .map(lookups::find)
              .filter(Files::isRegularFile);
      if (file.isEmpty()) {
        doubt("the imported file %s was not found, so its settings are unknown", element);
      } else if (!addsHooks(file.get())) {
        read(file.get(), element.place(), unsure);
      }
    }
  }

  /** FrameLab's hooks change no size, so a solution is measured as it is without them. */
  private static boolean addsHooks(Path file) {
    return file.endsWith(HookFolder.TARGETS) && HookFolder.is(WindowsPaths.folderOf(file));
  }

  private void importMicrosofts(String name, Element element, String unsure) {
    Path folder = WindowsPaths.folderOf(project);
    Consumer<String> hook =
        when -> importPath(properties.get("ForceImport" + when).text(), folder, element, unsure);
    switch (name.toLowerCase(Locale.ROOT)) {
      case "microsoft.cpp.default.props" -> {
        hook.accept("BeforeCppDefaultProps");
        properties
            .above(folder, "Directory.Build.props")
            .ifPresent(file -> read(file, element.place(), unsure));
        hook.accept("AfterCppDefaultProps");
      }
      case "microsoft.cpp.props" -> {
        hook.accept("BeforeCppProps");
        defaults = CppDefaults.of(properties, groups.size(), true);
        hook.accept("AfterCppProps");
        Optional.of(lookups.find(project.resolveSibling(project.getFileName() + ".user")))
            .filter(Files::isRegularFile)
            .ifPresent(file -> read(file, element.place(), unsure));
      }
      case "microsoft.cpp.targets" -> {
        hook.accept("BeforeCppTargets");
        hook.accept("AfterCppTargets");
      }
      default -> {
        if (!OTHER_TOOLS.matcher(name).matches()) {
          doubt("FrameLab does not know the settings in the imported file %s", element);
        }
      }
    }
  }

  /** NuGet imports a package only if it exists, but the project does not build without it. */
  private boolean isAbsentPackage(Element element) {
    String path = properties.expand(element.attribute("Project"), element.place());
    return NUGET.matcher(element.attribute("Project")).find()
        && exists(WindowsPaths.folderOf(element.place().file()), path) != Truth.TRUE;
  }

  private void doubt(String about, Element anImport) {
    doubts.add(new Unverified(about.formatted(anImport.attribute("Project")), anImport.place()));
  }
}
