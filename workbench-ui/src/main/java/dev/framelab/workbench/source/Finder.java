package dev.framelab.workbench.source;

import dev.framelab.probes.common.code.SourceTree;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.workbench.widgets.Site;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file that a site means. It drops a file of that name only for a reason, and gives all
 * that are left. It reads the disk, so it is not for the window's thread.
 */
final class Finder {
  private static final Set<String> COMPILED = Set.of("java", "kt", "scala", "groovy");

  /** Copying or unzipping a project gives its files times that are a little apart. */
  private static final Duration COPYING = Duration.ofSeconds(2);

  /**
   * A file that the site may mean.
   *
   * @param doubts sentences on why its line may not be the one that ran
   */
  record Match(SourceFile file, List<String> doubts) {}

  /**
   * What a search gave.
   *
   * @param searched the folders and archives that were looked in
   * @param cut whether a limit ended the search
   */
  record Result(List<Match> matches, List<Path> searched, boolean cut) {}

  private final Site site;
  private final Subject subject;
  private final Places places;
  private final FileSearch search;
  private final List<Path> searched = new ArrayList<>();

  private Finder(Site site, Subject subject, int maxEntries) {
    this.site = site;
    this.subject = subject;
    GameSpec game = subject.game();
    Subject.Java java = subject.java();
    places =
        java != null
            ? Places.of(java)
            : game == null || subject.isSample() ? Places.NONE : Places.of(game);
    String ending = site.file().replace('\\', '/').replaceFirst(".*\\./", "");
    search = new FileSearch(site.name(), path -> path.endsWith(ending), maxEntries);
  }

  static Result find(Site site, Subject subject, List<Path> picked, int maxEntries) {
    Finder finder = new Finder(site, subject, maxEntries);
    return new Result(finder.matches(picked), List.copyOf(finder.searched), finder.search.wasCut());
  }

  private List<Match> matches(List<Path> picked) {
    List<Path> library = Libraries.rootsOf(site.className());
    List<SourceFile> files;
    if (subject.watched() != null) {
      files = ofTheProgram(subject.watched(), picked);
    } else if (!library.isEmpty()) {
      files = nearest(List.of(in(picked), in(library)));
    } else if (subject.isSample() && SourceFile.ofSamples(site.name()).isPresent()) {
      files = nearest(List.of(SourceFile.ofSamples(site.name()).stream().toList()));
    } else {
      files = ofTheGame(picked);
    }
    return files.stream().map(file -> new Match(file, doubts(file, library.isEmpty()))).toList();
  }

  /** A file that the compiler named is the one. Only a file that has moved is searched for. */
  private List<SourceFile> ofTheProgram(Subject.Watched program, List<Path> picked) {
    List<SourceFile> files =
        program.files().stream()
            .filter(file -> Places.name(file).equalsIgnoreCase(site.name()))
            .map(Path::normalize)
            .distinct()
            .filter(file -> !file.toString().matches("[\\\\/]{2}.*") && Files.isRegularFile(file))
            .map(SourceFile::of)
            .toList();
    if (files.isEmpty()) {
      files = in(picked);
    }
    if (files.isEmpty()) {
      files = in(Stream.ofNullable(program.project()).filter(Files::isDirectory).toList());
    }
    return nearest(List.of(files));
  }

  private List<SourceFile> ofTheGame(List<Path> picked) {
    // A path that starts with two slashes names another computer, which a text must not make us
    // call.
    File named = new File(site.file());
    boolean there = !site.file().matches("[\\\\/]{2}.*") && named.isFile();
    if (there && named.isAbsolute()) {
      return List.of(SourceFile.of(named.toPath()));
    }
    // The game has our working folder, and may have named a shader from there.
    List<SourceFile> working =
        there && !isCompiled()
            ? List.of(SourceFile.of(named.toPath().toAbsolutePath()))
            : List.of();
    List<SourceFile> single =
        nearest(
            List.of(
                Stream.ofNullable(places.single())
                    .filter(this::isNamed)
                    .map(SourceFile::of)
                    .toList()));
    List<SourceFile> chosen = in(picked);
    List<SourceFile> own = in(places.own());
    // The folder of a source file may be all of Downloads, with older copies of the same game.
    List<SourceFile> wider = in(single.isEmpty() ? places.wider() : List.of());
    List<SourceFile> needed =
        Stream.of(besideTheGame(), chosen, own, wider)
            .flatMap(List::stream)
            .filter(this::isCompiledAtLaunch)
            .toList();
    List<SourceFile> files = nearest(List.of(single, needed, chosen, own, wider, working));
    files = prefer(files, this::isInANamedPackage);
    files = prefer(files, file -> isCompiledAtLaunch(file) || compiledAt(file).isPresent());
    return prefer(files, this::hasTheMethod);
  }

  /**
   * A site such as "Game.java:52" has no package, but a watched game has named its files' paths.
   */
  private boolean isInANamedPackage(SourceFile file) {
    Code code = file.code();
    Subject.Java java = subject.java();
    return code != null && java != null && java.files().contains(folderOf(code) + site.name());
  }

  /** Such as "com/example/". */
  private static String folderOf(Code code) {
    return code.packageName().isEmpty() ? "" : code.packageName().replace('.', '/') + "/";
  }

  /** In running text, only the last word of "My Game.java" can be told to be a file's name. */
  private boolean isNamed(Path file) {
    String name = Places.name(file);
    int start = name.length() - site.name().length();
    return name.endsWith(site.name())
        && (start == 0 || !Character.isJavaIdentifierPart(name.charAt(start - 1)));
  }

  /** A search of a large folder may stop at its limit before it comes to this file. */
  private List<SourceFile> besideTheGame() {
    return Stream.ofNullable(places.tree())
        .map(tree -> new File(tree.folder().toFile(), site.name()))
        .filter(file -> search.wasCut() && file.isFile())
        .map(file -> SourceFile.of(file.toPath()))
        .toList();
  }

  /** Whether it is the game's source file, or lies where the compiler looks for the others. */
  private boolean isCompiledAtLaunch(SourceFile file) {
    SourceTree tree = places.tree();
    Code code = file.code();
    return file.place().equals(String.valueOf(places.single()))
        || (tree != null
            && code != null
            && site.extension().equals("java")
            && file.place()
                .equals(tree.folderOf(code.packageName()) + File.separator + site.name()));
  }

  private List<SourceFile> in(List<Path> roots) {
    roots.stream().filter(Files::exists).filter(r -> !searched.contains(r)).forEach(searched::add);
    return search.in(roots);
  }

  /**
   * A program has one file of a name in each package. So a file hides those of its package in later
   * groups, which belong to other programs. Copies with the same text count as one.
   */
  private List<SourceFile> nearest(List<List<SourceFile>> groups) {
    List<SourceFile> kept = new ArrayList<>();
    Set<List<String>> texts = new HashSet<>();
    Set<String> hidden = new HashSet<>();
    for (List<SourceFile> group : groups) {
      Set<String> packages = new HashSet<>();
      for (SourceFile file : group) {
        Code code = file.code();
        if (code == null) {
          kept.add(file);
        } else if (inThePackage(code)
            && !hidden.contains(code.packageName())
            && texts.add(code.lines())) {
          kept.add(file);
          packages.add(code.packageName());
        }
      }
      hidden.addAll(isCompiled() ? packages : Set.of());
    }
    return kept;
  }

  /** A site may give a class without its package, or as "Outer.Inner", and that says nothing. */
  private boolean inThePackage(Code code) {
    String name = site.className();
    int dot = name.lastIndexOf('.');
    if (dot < 0) {
      return true;
    }
    String declared = code.packageName();
    return declared.equals(name.substring(0, dot))
        || code.types().stream()
            .anyMatch(
                type ->
                    name.startsWith(type + ".") || name.startsWith(declared + "." + type + "."));
  }

  /** A lambda is called "lambda$step$0" after its method. A constructor has no name to look for. */
  private boolean hasTheMethod(SourceFile file) {
    String name = site.method().replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1");
    Code code = file.code();
    return code == null || !name.matches("(?!new$|static$|null$)\\w+") || code.mentionsMethod(name);
  }

  /** Those that pass, unless none does. A file that could not be read cannot be ruled out. */
  private static List<SourceFile> prefer(List<SourceFile> files, Predicate<SourceFile> test) {
    return files.stream().anyMatch(test)
        ? files.stream().filter(file -> file.code() == null || test.test(file)).toList()
        : files;
  }

  private boolean isCompiled() {
    return COMPILED.contains(site.extension());
  }

  /** When one of the file's classes on the game's class path was written; empty if it has none. */
  private Optional<Instant> compiledAt(SourceFile file) {
    Code code = file.code();
    if (code == null) {
      return Optional.empty();
    }
    List<String> names =
        code.types().stream().map(type -> folderOf(code) + type + ".class").toList();
    return places.classes().stream()
        .flatMap(root -> Stream.ofNullable(holder(root, names)))
        .findFirst()
        .map(holder -> Instant.ofEpochMilli(holder.lastModified()));
  }

  /** The class file or the jar that holds one of those classes. */
  private static @Nullable File holder(Path root, List<String> names) {
    if (Files.isDirectory(root)) {
      return names.stream()
          .map(name -> new File(root.toFile(), name))
          .filter(File::isFile)
          .findFirst()
          .orElse(null);
    }
    try (ZipFile jar = new ZipFile(root.toFile())) {
      return names.stream().anyMatch(name -> jar.getEntry(name) != null) ? root.toFile() : null;
    } catch (IOException e) {
      return null;
    }
  }

  private List<String> doubts(SourceFile file, boolean theGames) {
    Code code = file.code();
    if (code == null) {
      return List.of();
    }
    List<String> doubts = new ArrayList<>();
    if (site.line() > code.lines().size()) {
      doubts.add(
          "Line %s is past the end of this file, which has %s."
              .formatted(site.line(), Figures.count(code.lines().size(), "line")));
    }
    if (code.hasStrayBytes()) {
      doubts.add("This file is not saved as UTF-8, so some of its letters cannot be shown.");
    }
    Instant started = subject.started();
    Instant saved = file.saved();
    if (started == null) {
      doubts.add("A capture holds no code. This is the file as it is now, which may differ.");
    } else if (subject.watched() != null) {
      Path executable = subject.watched().executable();
      Instant built =
          executable != null && Files.isRegularFile(executable)
              ? Instant.ofEpochMilli(executable.toFile().lastModified()).plus(COPYING)
              : started;
      if (saved != null && (saved.isAfter(built) || saved.isAfter(started))) {
        doubts.add(
            "This file was changed after the program was built, so its lines may have moved.");
      }
    } else if (theGames && isCompiled()) {
      // A shader is left out, since the engine reads it again whenever it is saved.
      Optional<Instant> compiled = isCompiledAtLaunch(file) ? Optional.empty() : compiledAt(file);
      if (saved != null && saved.isAfter(started)) {
        doubts.add("This file was changed after the game started, so its lines may have moved.");
      } else if (saved != null && compiled.filter(saved.minus(COPYING)::isAfter).isPresent()) {
        doubts.add("This file was changed after it was compiled, so its lines may have moved.");
      }
      // A watched game may load classes from more places than it has named.
      if (compiled.isEmpty()
          && !isCompiledAtLaunch(file)
          && !subject.isSample()
          && subject.java() == null) {
        doubts.add(
            "No class of this file is on the game's class path. It may only share the name.");
      }
    }
    Subject.Java java = subject.java();
    if (java != null && !theGames) {
      doubts.add("This is FrameLab's own copy of the file. The game may run another version.");
    } else if (java != null
        && !site.className().contains(".")
        && !isInANamedPackage(file)
        && java.files().stream().anyMatch(path -> ("/" + path).endsWith("/" + site.name()))) {
      doubts.add("The game's file is in another package, so this one only shares its name.");
    }
    if (search.wasCut()) {
      doubts.add("The search stopped at its limit, so there may be another file of this name.");
    }
    return doubts;
  }
}
