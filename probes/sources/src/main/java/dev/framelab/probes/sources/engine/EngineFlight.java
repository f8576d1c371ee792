package dev.framelab.probes.sources.engine;

import dev.framelab.probes.recorder.wire.Notice;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.sources.flight.FlightReader;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The life of the engine's flight recording, as its host sees it. One thread uses it. */
final class EngineFlight {
  private final Recording run;
  private final Consumer<String> complain;
  private final Map<String, String> sourceFiles = new ConcurrentHashMap<>();
  private @Nullable FlightReader reader;
  private Path parent = Path.of(System.getProperty("java.io.tmpdir"));
  private boolean read;

  EngineFlight(Recording run, Consumer<String> complain) {
    this.run = run;
    this.complain = complain;
  }

  void know(Notice.SourceFile source) {
    sourceFiles.put(source.type(), source.file());
  }

  void follow(Notice.Sampling sampling) {
    List<Outline.Track> tracks = run.snapshot().outline().threads();
    Map<Long, String> names = new HashMap<>();
    sampling.threadIds().forEach(id -> names.put(id, tracks.get(names.size()).name()));
    Path folder = Path.of(sampling.folder());
    parent = folder.resolveSibling(".");
    reader = new FlightReader(folder, names, sourceFiles, run, complain);
  }

  /** Waits for the samples of a run that is over. */
  void awaitLast() {
    try {
      if (reader != null) {
        reader.awaitLast();
        reader.close();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    read = true;
  }

  /** Whether the engine's process is no longer needed for its files. */
  boolean isRead() {
    return read;
  }

  /**
   * Removes what a process that was killed has left. JFR names its folder after the time and the
   * process, and the process may not have lived to say so.
   */
  void removeFiles(long pid) {
    if (reader != null) {
      reader.close();
    }
    try (DirectoryStream<Path> left =
        Files.newDirectoryStream(parent, "????_??_??_??_??_??_" + pid)) {
      for (Path folder : left) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.jfr")) {
          for (Path file : files) {
            Files.delete(file);
          }
        }
        Files.delete(folder);
      }
    } catch (IOException e) {
      // They are in the temporary folder, where the system removes them in time.
    }
  }
}
