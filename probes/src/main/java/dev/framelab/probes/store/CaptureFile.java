package dev.framelab.probes.store;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.files.OutputFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Saves and opens {@code .flcap} files. docs/captures.md describes the format. */
public final class CaptureFile {
  public static final String EXTENSION = "flcap";

  private @Nullable CaptureReader reader;

  private CaptureFile() {}

  /** Whether this is meant as a capture: by its name, or else by how the file starts. */
  public static boolean isCapture(String path) {
    if (path.toLowerCase(Locale.ROOT).endsWith("." + EXTENSION)) {
      return true;
    }
    try (InputStream in = open(Path.of(path))) {
      byte[] start = in.readNBytes(Long.BYTES);
      return start.length == Long.BYTES && ChunkReader.startsLikeCapture(start);
    } catch (IOException | InvalidPathException | Refusal e) {
      return false;
    }
  }

  /** Saves the run, its budgets and the user's own C++ sizes, atomically. */
  public static void write(Analysis analysis, Path file) {
    OutputFile.write(file, out -> write(analysis, out));
  }

  public static void write(Analysis analysis, OutputStream out) throws IOException {
    new CaptureWriter(out).write(analysis);
  }

  /**
   * Opens a whole file, or one that is cut off up to its last whole frame. Throws {@link
   * BadInputException} for any other. A long capture takes seconds.
   */
  public static SavedCapture read(Path file) {
    try {
      // Checksums first, so that damage near the end is found before anything fills the heap.
      try (InputStream in = open(file)) {
        ChunkReader.read(in, chunk -> {});
      }
      try (InputStream in = open(file)) {
        return read(in, Runtime.getRuntime().maxMemory() / 2);
      }
    } catch (Refusal e) {
      throw new BadInputException("Cannot open " + file + ": " + e.getMessage(), e);
    } catch (IOException e) {
      String reason = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
      throw new BadInputException("Cannot open " + file + ": " + reason + ".", e);
    }
  }

  static SavedCapture read(InputStream in, long room) throws IOException {
    CaptureFile file = new CaptureFile();
    ChunkReader.read(in, chunk -> file.accept(chunk, room));
    if (file.reader == null) {
      throw CaptureReader.cutTooEarly();
    }
    return file.reader.finish();
  }

  private void accept(Chunk chunk, long room) {
    if (reader == null) {
      reader = new CaptureReader(chunk, room);
    } else {
      reader.accept(chunk);
    }
  }

  private static InputStream open(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new Refusal(
          Files.exists(file) ? "it is a folder, or no ordinary file." : "there is no such file.");
    }
    return new BufferedInputStream(Files.newInputStream(file), 1 << 16);
  }
}
