package dev.framelab.benchmarks.agent;

import dev.framelab.probes.run.store.CaptureWriter;
import dev.framelab.probes.sources.stream.StreamSource;
import java.nio.file.Path;
import java.util.List;

/**
 * What {@code framelab watch} does, less its window: it reads a game live, and takes ten snapshots
 * a second. The arguments are a capture to write at the end, and the game's command.
 */
public final class LiveHost {
  private LiveHost() {}

  public static void main(String[] args) throws InterruptedException {
    ProcessBuilder game = new ProcessBuilder(List.of(args).subList(1, args.length));
    try (StreamSource source = StreamSource.start(game, null, line -> {})) {
      while (!source.awaitEnd(100)) {
        source.recording().snapshot();
      }
      CaptureWriter.write(source.analysis(), Path.of(args[0]));
    }
  }
}
