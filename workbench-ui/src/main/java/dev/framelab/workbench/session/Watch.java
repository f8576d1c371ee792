package dev.framelab.workbench.session;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.sources.stream.StreamSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Where the runs of the user's C++ program come from. One thread uses it. */
final class Watch implements AutoCloseable {
  final ReadOnlyObjectWrapper<Watching> how = new ReadOnlyObjectWrapper<>(Watching.NOTHING);
  final ReadOnlyObjectWrapper<@Nullable StreamSource> program = new ReadOnlyObjectWrapper<>();

  private @Nullable Supplier<StreamSource> nextRun;

  /** The open invitation for the next program that starts. */
  private @Nullable StreamSource invited;

  /** Starts a command's first run, or throws {@link BadInputException}. */
  StreamSource start(List<String> command) {
    return begin(
        Watching.COMMAND, () -> StreamSource.start(new ProcessBuilder(command), null, line -> {}));
  }

  /** Starts to wait, and gives what is known of a run before it has a program. */
  Analysis await(Path settings) {
    invited =
        begin(Watching.IDE, () -> StreamSource.awaitNext(settings, null, Map.of(), line -> {}));
    return invited.analysis();
  }

  /** Any thread may call the result. */
  Supplier<StreamSource> nextRun() {
    return requireNonNull(nextRun);
  }

  /** The program that has started since the last call, which the caller must close. */
  Optional<StreamSource> pickUp() {
    Optional<StreamSource> arrived = Optional.ofNullable(invited).filter(StreamSource::hasProgram);
    if (how.get() == Watching.IDE && (invited == null || arrived.isPresent())) {
      try {
        invited = nextRun().get();
      } catch (BadInputException | MissingToolException e) {
        invited = null; // The disk may be full for a moment, so the next call tries again.
      }
    }
    return arrived;
  }

  void end() {
    close();
    program.set(null);
    how.set(Watching.NOTHING);
  }

  @Override
  public void close() {
    if (invited != null) {
      invited.close();
      invited = null;
    }
  }

  /** If the first run cannot be made, nothing changes. */
  private StreamSource begin(Watching way, Supplier<StreamSource> runs) {
    StreamSource first = runs.get();
    end();
    nextRun = runs;
    how.set(way);
    return first;
  }
}
