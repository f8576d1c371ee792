package dev.framelab.probes.memory.classcheck;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.memory.clang.Clang;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.project.CppProject;
import dev.framelab.probes.memory.project.LayoutOptions;
import dev.framelab.probes.memory.project.ProjectLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Every project in a folder, measured, with the students' claims judged.
 *
 * @param strays the claims whose project is not in the folder
 */
public record ClassCheck(String name, Config config, List<ProjectRow> rows, List<Verdict> strays) {
  private static final Pattern ARCHIVE = Pattern.compile("(?i).*\\.(zip|7z|rar|tar|gz)");
  private static final Pattern CPP = Pattern.compile("(?i).*\\.(h|hpp|cpp)");

  /** A listener that is called as each project is finished, by one thread at a time. */
  @FunctionalInterface
  public interface Progress {
    void finished(int done, int total, ProjectRow row);
  }

  /** Measures one project on each core. A project that fails gets its reason; the rest go on. */
  public static ClassCheck run(
      Path folder, Clang clang, LayoutOptions options, List<Claim> claims, Progress progress)
      throws InterruptedException {
    List<Path> projects = projects(folder);
    List<String> names = projects.stream().map(ClassCheck::name).toList();
    AtomicInteger done = new AtomicInteger();
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<Future<ProjectRow>> pending = new ArrayList<>();
      for (Path project : projects) {
        List<Claim> own =
            claims.stream()
                .filter(claim -> owner(claim, names).equals(Optional.of(name(project))))
                .toList();
        pending.add(
            pool.submit(
                () -> {
                  ProjectRow row = check(project, clang, options, own);
                  synchronized (done) {
                    progress.finished(done.incrementAndGet(), projects.size(), row);
                  }
                  return row;
                }));
      }
      List<ProjectRow> rows = new ArrayList<>();
      for (Future<ProjectRow> row : pending) {
        rows.add(row.get());
      }
      List<Verdict> strays =
          claims.stream()
              .filter(claim -> owner(claim, names).isEmpty())
              .map(claim -> Verdict.unchecked(claim, "no project folder has that name"))
              .toList();
      return new ClassCheck(
          name(folder.toAbsolutePath().normalize()), options.config(), List.copyOf(rows), strays);
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }

  public boolean isComplete() {
    return rows.stream().allMatch(ProjectRow::isComplete);
  }

  /** Every claim's verdict, in the order of the claims file. */
  public List<Verdict> verdicts() {
    return Stream.concat(rows.stream().flatMap(row -> row.verdicts().stream()), strays.stream())
        .sorted(Comparator.comparingLong(verdict -> verdict.claim().line()))
        .toList();
  }

  private static ProjectRow check(
      Path project, Clang clang, LayoutOptions options, List<Claim> claims) {
    String reason;
    try {
      if (Files.isRegularFile(project) && ARCHIVE.matcher(name(project)).matches()) {
        throw new BadInputException("This is an archive. Unpack it into a folder of its own.");
      }
      ProjectLayout layout = new CppProject(clang, options).measureEngine(project);
      return new ProjectRow(
          name(project),
          Optional.of(layout),
          layout.reasons(),
          judge(project, clang, options, layout, claims));
    } catch (BadInputException e) {
      reason = String.valueOf(e.getMessage());
    } catch (RuntimeException | StackOverflowError e) {
      reason = "FrameLab failed on this project: " + e + ".";
    }
    List<Verdict> verdicts =
        claims.stream()
            .map(claim -> Verdict.unchecked(claim, "the project could not be measured"))
            .toList();
    return new ProjectRow(name(project), Optional.empty(), List.of(reason), verdicts);
  }

  private static List<Verdict> judge(
      Path project, Clang clang, LayoutOptions options, ProjectLayout layout, List<Claim> claims) {
    Config other = options.config() == Config.DEBUG ? Config.RELEASE : Config.DEBUG;
    // Further runs of clang are made only when a claim needs them, and then once.
    Map<LayoutOptions, Optional<ProjectLayout>> runs =
        new HashMap<>(Map.of(options, Optional.of(layout)));
    Function<LayoutOptions, Optional<ProjectLayout>> measured =
        asked -> runs.computeIfAbsent(asked, o -> attempt(project, clang, o));
    List<Verdict> verdicts = new ArrayList<>();
    for (Claim claim : claims) {
      String type = claim.type().toLowerCase(Locale.ROOT);
      boolean chosen =
          ClaimJudge.namesRole(type)
              || !type.matches("[\\w:]+")
              || layout.types().stream().anyMatch(t -> ClaimJudge.isNamed(t, type));
      LayoutOptions asked = chosen ? options : options.withTypes(claim.type());
      ProjectLayout own = measured.apply(asked).orElse(layout);
      Verdict verdict = ClaimJudge.judge(claim, own, Optional.empty());
      verdicts.add(
          verdict.isWrong()
              ? ClaimJudge.judge(claim, own, measured.apply(asked.withConfig(other)))
              : verdict);
    }
    return List.copyOf(verdicts);
  }

  private static Optional<ProjectLayout> attempt(Path project, Clang clang, LayoutOptions options) {
    try {
      return Optional.of(new CppProject(clang, options).measureEngine(project));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  private static Optional<String> owner(Claim claim, List<String> names) {
    List<String> alike =
        names.stream().filter(name -> loose(name).equals(loose(claim.project()))).toList();
    return alike.size() == 1
        ? Optional.of(alike.get(0))
        : alike.stream().filter(claim.project()::equals).findFirst();
  }

  // macOS stores an accented letter in a folder's name as two characters.
  private static String loose(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  private static List<Path> projects(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(
          folder + " is not a folder. Give one that holds a folder for each project.");
    }
    try (Stream<Path> listed = Files.list(folder)) {
      List<Path> children =
          listed
              .sorted(Comparator.comparing(ClassCheck::name, String.CASE_INSENSITIVE_ORDER))
              .toList();
      if (children.stream().anyMatch(child -> name(child).endsWith(".sln"))) {
        throw new BadInputException(
            folder
                + " is one project. Use layout for it, or give the folder that holds all the projects.");
      }
      List<Path> projects =
          children.stream()
              .filter(child -> !name(child).startsWith(".") && !name(child).equals("__MACOSX"))
              .filter(
                  child ->
                      Files.isDirectory(child)
                          || ARCHIVE.matcher(name(child)).matches()
                          || CPP.matcher(name(child)).matches())
              .toList();
      if (projects.isEmpty()) {
        throw new BadInputException(
            "There is no C++ in " + folder + ": it holds no project folders.");
      }
      return projects;
    } catch (IOException e) {
      throw new BadInputException("Cannot read the folder " + folder + ".", e);
    }
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}
