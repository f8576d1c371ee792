package dev.framelab.workbench.memorylab;

import static java.util.stream.Collectors.joining;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.sizes.JvmFlags;
import dev.framelab.probes.common.sizes.LayoutRequest;
import dev.framelab.probes.memory.javalayout.JavaTables;
import dev.framelab.probes.reports.Sizes;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.probes.sources.engine.LayoutJvms;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/**
 * The Java layouts of the running game. They are measured only while someone looks, and again after
 * each restart, since the game's code may have changed.
 */
final class JavaModel implements AutoCloseable {
  private static final Result WAITING = new Result(null, "Waiting for the game to start…");

  private final Worker worker = new Worker("java-layouts");
  private final ReadOnlyObjectWrapper<Result> result = new ReadOnlyObjectWrapper<>(WAITING);
  private final List<String> others = new ArrayList<>();
  private final Session session;
  private boolean watched;
  private boolean stale = true;

  /** The message says how the tables were measured, or else why there are none yet. */
  record Result(@Nullable JavaTables tables, String message) {}

  JavaModel(Session session) {
    this.session = session;
    session.analysis().addListener((property, was, analysis) -> follow(was, analysis));
  }

  ReadOnlyObjectProperty<Result> result() {
    return result.getReadOnlyProperty();
  }

  void setWatched(boolean watched) {
    this.watched = watched;
    measureIfDue();
  }

  void add(String className) {
    JavaTables tables = result.get().tables();
    if (tables != null) {
      // A misspelt name is reported once.
      others.removeIf(
          name ->
              tables.objects().stream()
                  .noneMatch(o -> o.name().replace('$', '.').equals(name.replace('$', '.'))));
    }
    others.add(className);
    stale = true;
    measureIfDue();
  }

  @Override
  public void close() {
    worker.close();
  }

  private void follow(Analysis was, Analysis analysis) {
    JavaTables tables = result.get().tables();
    boolean otherGame = !was.run().plan().game().equals(analysis.run().plan().game());
    if (otherGame || (hasBegun(was) && !hasBegun(analysis))) {
      if (otherGame) {
        others.clear();
      }
      worker.cancel();
      stale = true;
      result.set(WAITING);
    } else if (tables != null && !tables.cpp().equals(Sizes.of(analysis).cpp())) {
      result.set(
          new Result(
              new JavaTables(tables.jvms(), Sizes.of(analysis).cpp()), result.get().message()));
    }
    measureIfDue();
  }

  private void measureIfDue() {
    Analysis analysis = session.analysis().get();
    if (!watched || !stale || !hasBegun(analysis)) {
      return;
    }
    stale = false;
    GameSpec game = session.game().get();
    LayoutRequest request =
        new LayoutRequest(
            game.game(),
            !GameCatalog.isSample(game),
            analysis.capacity().orElse(0),
            Sizes.shape(analysis).hasTransforms(),
            Sizes.shape(analysis).hasTints(),
            List.copyOf(others),
            session.api().get() == GraphicsApi.DIRECT3D);
    String method =
        (session.sourceName().get().isEmpty() ? "" : "A capture holds no classes of its game. ")
            + method(game, request);
    result.set(new Result(null, "Measuring " + game.name() + " in one JVM for each set of flags…"));
    worker.start(
        () -> LayoutJvms.measure(game, request),
        jvms ->
            result.set(
                new Result(new JavaTables(jvms, Sizes.of(session.analysis().get()).cpp()), method)),
        cause -> result.set(new Result(null, "The layouts could not be measured: " + cause)));
  }

  /** Whether the game has said what its frames hold, or never will. */
  private static boolean hasBegun(Analysis analysis) {
    return analysis.run().program() != null
        || !analysis.frames().isEmpty()
        || analysis.run().ended() != null;
  }

  private static String method(GameSpec game, LayoutRequest request) {
    return "The classes of the engine and of %s%s, measured by JOL in a JDK %s JVM for each column. %s"
        .formatted(
            game.name(),
            request.capacity() == 0 ? "" : ", with a capacity of " + request.capacity(),
            Runtime.version().feature(),
            Stream.of(JvmFlags.values())
                .filter(flags -> !flags.arguments().isEmpty())
                .map(flags -> flags.label() + ": " + String.join(" ", flags.arguments()) + ".")
                .collect(joining(" ")));
  }
}
