package dev.framelab.probes.recorder.wire;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.common.steering.Measurement;
import org.jspecify.annotations.Nullable;

/**
 * What the engine's process is to do. It is the first line of that process's standard input.
 *
 * @param game a class's name, or the path of a source file, class file or jar
 * @param measurement null for a live run, which goes on until it is stopped and never waits
 * @param sharedFile null to run in the game's own window, without probes
 * @param libraries the user's changes to the list of libraries, as {@code OwnCode} writes them
 */
public record Launch(
    String game,
    boolean paced,
    @Nullable Measurement measurement,
    @Nullable String sharedFile,
    String libraries,
    Start start) {
  /**
   * What must be so from the first frame on.
   *
   * @param paused whether to hold the engine before its first submit
   * @param filming whether to send pictures all the time, and not only those that a report needs
   */
  public record Start(Dials dials, boolean paused, boolean filming, GraphicsApi api) {}
}
