package dev.framelab.engine.logging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The log of the engine that is running. Any thread may write to it. */
public final class Journal {
  /** Where lines go when nothing else takes them. */
  public static final LogSink TERMINAL =
      (error, message) -> System.err.println(error ? "error: " + message : message);

  private static LogSink sink = TERMINAL;
  private static @Nullable PrintWriter file;

  private Journal() {}

  /** Starts a run's log. A file that cannot be opened is logged, and the game runs without it. */
  public static synchronized void open(LogSink runSink, @Nullable Path logFile) {
    sink = runSink;
    if (logFile != null) {
      try {
        file = new PrintWriter(new FileOutputStream(logFile.toFile(), true), true, UTF_8);
      } catch (IOException e) {
        error("Cannot write the log file " + e.getMessage());
      }
    }
  }

  public static synchronized void close() {
    if (file != null) {
      file.close();
    }
    file = null;
    sink = TERMINAL;
  }

  public static void info(String message) {
    write(false, message);
  }

  public static void error(String message) {
    write(true, message);
  }

  /** Logs a failure to the file only, because whoever started the run shows it to the user. */
  public static void failed(Throwable failure) {
    writeToFile(true, failure.toString());
  }

  private static synchronized void write(boolean error, String message) {
    writeToFile(error, message);
    sink.logged(error, String.valueOf(message));
  }

  private static synchronized void writeToFile(boolean error, String message) {
    if (file != null) {
      file.println(Instant.now() + (error ? " ERROR " : " INFO  ") + message);
    }
  }
}
