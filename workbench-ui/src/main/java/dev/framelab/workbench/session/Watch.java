package dev.framelab.workbench.session;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.sources.stream.StreamSource;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Where the runs of the user's own program come from, in any language. One thread uses it. */
final class Watch implements AutoCloseable {
  final ReadOnlyObjectWrapper<Watching> how = new ReadOnlyObjectWrapper<>(Watching.NOTHING);
  final ReadOnlyObjectWrapper<@Nullable StreamSource> program = new ReadOnlyObjectWrapper<>();

  /** Whether a Java program's next run traces every allocation. */
  final BooleanProperty tracing = new SimpleBooleanProperty();

  /** The working folder of the command; null if FrameLab did not start one. */
  @Nullable Path folder;

  /** Which classes are the user's in the next run of any Java game. */
  final ObjectProperty<OwnCode> ownCode = new SimpleObjectProperty<>(OwnCode.USUAL);

  /** It makes a run from the stream's options. */
  private @Nullable Function<Map<String, String>, StreamSource> runs;

  /** The open invitation for the next program that starts. */
  private @Nullable StreamSource invited;

  Watch() {
    // The options are in the invitation, so the next call of pickUp leaves a new one.
    tracing.addListener((property, was, is) -> close());
    ownCode.addListener((property, was, is) -> close());
  }

  /** Starts a command's first run, or throws {@link BadInputException}. */
  StreamSource start(Launch launch) {
    StreamSource first =
        begin(
            Watching.COMMAND,
            options -> StreamSource.start(launch.name(), launch.process(), options));
    folder = launch.folder();
    return first;
  }

  /** Starts to wait, and gives what is known of a run before it has a program. */
  Analysis await(Path settings) {
    invited =
        begin(Watching.IDE, options -> StreamSource.awaitNext(settings, null, options, line -> {}));
    return invited.analysis();
  }

  /** Any thread may call the result. */
  Supplier<StreamSource> nextRun() {
    Function<Map<String, String>, StreamSource> next = requireNonNull(runs);
    Map<String, String> options = options();
    return () -> next.apply(options);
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
    folder = null;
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

  private Map<String, String> options() {
    return Map.of("traced", Boolean.toString(tracing.get()), OwnCode.OPTION, ownCode.get().text());
  }

  /** If the first run cannot be made, nothing changes. */
  private StreamSource begin(Watching way, Function<Map<String, String>, StreamSource> next) {
    StreamSource first = next.apply(options());
    end();
    runs = next;
    how.set(way);
    return first;
  }
}
