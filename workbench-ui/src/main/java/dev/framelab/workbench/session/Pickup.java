package dev.framelab.workbench.session;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.sources.stream.StreamSource;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps an invitation open for the next program that starts. One thread uses it. */
final class Pickup implements AutoCloseable {
  private final Path settings;
  private @Nullable StreamSource next;

  /** Throws {@link BadInputException} if no invitation can be left. */
  Pickup(Path settings) {
    this.settings = settings;
    next = invite();
  }

  /** The program that has started since the last call, which the caller must close. */
  Optional<StreamSource> take() {
    Optional<StreamSource> arrived = Optional.ofNullable(next).filter(StreamSource::hasProgram);
    if (next == null || arrived.isPresent()) {
      try {
        next = invite();
      } catch (BadInputException | MissingToolException e) {
        next = null; // The disk may be full for a moment, so the next call tries again.
      }
    }
    return arrived;
  }

  /** What is known of a run before its program has started. */
  Analysis nothingYet() {
    return requireNonNull(next).analysis();
  }

  @Override
  public void close() {
    if (next != null) {
      next.close();
    }
  }

  private StreamSource invite() {
    return StreamSource.awaitNext(settings, null, line -> {});
  }
}
