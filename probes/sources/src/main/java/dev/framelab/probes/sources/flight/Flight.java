package dev.framelab.probes.sources.flight;

import dev.framelab.probes.run.model.Recording;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The life of another JVM's flight recording, as its host sees it. One thread uses it. */
public final class Flight {
  /** JFR writes its events out once a second. */
  private static final Duration NEXT_WRITE = Duration.ofMillis(1_500);

  private static final Duration PATIENCE = Duration.ofSeconds(15);

  /** JFR names its folder after the time, and then the process. */
  private static final String FOLDER = "[0-9]{4}(_[0-9]{2}){5}_";

  private final Recording run;
  private final Consumer<String> complain;
  private @Nullable FlightReader reader;
  private Path parent = Path.of(System.getProperty("java.io.tmpdir"));
  private boolean read;

  public Flight(Recording run, Consumer<String> complain) {
    this.run = run;
    this.complain = complain;
  }

  /** Whether that is there, and is named as JFR names its folder in that process. */
  public static boolean isFolderOf(long pid, Path folder) {
    return String.valueOf(folder.getFileName()).matches(FOLDER + pid + "(_[0-9]+)?")
        && Files.isDirectory(folder);
  }

  /** The JVM has another temporary folder than this one. */
  public void expectIn(Path temporary) {
    parent = temporary;
  }

  /**
   * Starts reading. Another thread may change what the two lookups give.
   *
   * @param frameThreads the outline's name for each of its threads, by the thread's id
   * @param sourceFiles gives a class's source file, or an empty name if that is not known
   */
  public void follow(
      Path folder, Map<Long, String> frameThreads, UnaryOperator<String> sourceFiles) {
    parent = folder.resolveSibling(".");
    reader = new FlightReader(folder, frameThreads, sourceFiles, run, complain);
  }

  /** Waits for the samples of a recording that has ended. */
  public void awaitLast() {
    await(Long.MAX_VALUE, PATIENCE);
  }

  /** Waits for those up to a time of the run, from a JVM that may be running on or be dead. */
  public void awaitUpTo(long time) {
    await(time, NEXT_WRITE);
  }

  /** Whether the JVM is no longer needed for its files. */
  public boolean isRead() {
    return read;
  }

  /** Removes what a process that was killed has left. It may not have lived to name its folder. */
  public void removeFiles(long pid) {
    if (reader != null) {
      reader.close();
    }
    try (DirectoryStream<Path> left =
        Files.newDirectoryStream(parent, folder -> isFolderOf(pid, folder))) {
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

  private void await(long time, Duration patience) {
    try {
      if (reader != null && !read) {
        reader.awaitUpTo(time, patience);
        reader.close();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    read = true;
  }
}
