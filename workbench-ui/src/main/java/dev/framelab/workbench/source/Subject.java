package dev.framelab.workbench.source;

import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.probes.sources.stream.ProgramPaths;
import dev.framelab.probes.sources.stream.StreamSource;
import dev.framelab.samples.Sample;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.settings.Preferences;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The program whose code is wanted.
 *
 * @param key what its folder is remembered by. Two students' games of one name have different keys
 * @param game null if it is not known, as for most captures
 * @param started null if the run was not started here
 * @param watched null unless it is a C++ program that is being watched
 * @param java null unless it is a Java game that is being watched
 */
record Subject(
    String key,
    @Nullable GameSpec game,
    @Nullable Instant started,
    @Nullable Watched watched,
    @Nullable Java java) {
  /**
   * What a C++ program says of where it came from.
   *
   * @param files the source files that its compiler named
   * @param project its solution's folder, or null
   */
  record Watched(@Nullable Path executable, List<Path> files, @Nullable Path project) {}

  /**
   * What a watched Java game says of where it came from.
   *
   * @param folders its working folder, and that of the command which started it
   * @param files the paths of its sites in its sources, such as "com/example/Game.java"
   */
  record Java(List<Path> folders, List<Path> classPath, List<String> files) {
    private static Java of(Session session) {
      StreamSource program = session.program().get();
      ProgramPaths paths = program == null ? ProgramPaths.NONE : program.paths();
      return new Java(
          Stream.concat(paths.workingFolder().stream(), session.commandFolder().stream()).toList(),
          paths.classPath(),
          paths.sourceNames());
    }
  }

  Subject(String key, @Nullable GameSpec game, @Nullable Instant started) {
    this(key, game, started, null, null);
  }

  static Subject of(Session session, @Nullable Path project, Instant started) {
    StreamSource program = session.program().get();
    // A command that fails before it draws may still print a compiler's error or a stack trace.
    if (program == null
        ? session.commandFolder().isPresent()
        : session.analysis().get().outline().isJava()) {
      Java java = Java.of(session);
      String folder = java.folders().stream().findFirst().map(Path::toString).orElse("");
      return new Subject(session.sourceName().get() + " in " + folder, null, started, null, java);
    }
    if (program != null) {
      Path executable = program.paths().executable().orElse(null);
      String key = Objects.toString(executable, session.sourceName().get());
      return new Subject(
          key,
          null,
          started,
          new Watched(executable, program.paths().sourceFiles(), project),
          null);
    }
    GameSpec chosen = session.game().get();
    if (session.sourceName().get().isEmpty()) {
      Preferences.LastGame whole = Preferences.LastGame.of(chosen);
      return new Subject((whole.name() + " " + whole.classPath()).strip(), chosen, started);
    }
    String name = session.analysis().get().run().plan().game();
    GameSpec game = chosen.name().equals(name) ? chosen : null;
    if (game == null && Sample.ALL.stream().anyMatch(sample -> sample.name().equals(name))) {
      game = new GameCatalog(List.of(), List.of(), null).resolve(name);
    }
    return new Subject("capture of " + name, game, null);
  }

  boolean isSample() {
    return game != null && GameCatalog.isSample(game);
  }
}
