package dev.framelab.probes.common.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;

/** Writes a user's file whole or not at all. */
public final class OutputFile {
  private OutputFile() {}

  /** The bytes of a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Throws {@link BadInputException} now if {@link #write} would be refused later. */
  public static void check(Path file) {
    try {
      Files.delete(createDraft(destination(file)));
    } catch (IOException e) {
      throw refusal(file, e);
    }
  }

  /** Writes a draft beside the file and renames it, so that a failure leaves the old file. */
  public static void write(Path file, Content content) {
    try {
      Path destination = destination(file);
      Path draft = createDraft(destination);
      try {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
          content.writeTo(out);
        }
        Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw refusal(file, e);
    }
  }

  /** Follows links, so that the file is replaced and a link to it is not. */
  private static Path destination(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder");
    }
    if (!Files.exists(file)) {
      Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
      if (!Files.isDirectory(folder)) {
        throw new IOException("there is no folder " + folder);
      }
      // Files.exists hides a name that the file system rejects; notExists does not.
      if (!Files.notExists(file)) {
        Files.size(file);
      }
      return file.toAbsolutePath();
    }
    if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
      throw new IOException("it is read-only, or not an ordinary file");
    }
    return file.toRealPath();
  }

  // Not createTempFile, whose result only its owner may read.
  private static Path createDraft(Path destination) throws IOException {
    return Files.createFile(destination.resolveSibling(".framelab-" + UUID.randomUUID()));
  }

  private static BadInputException refusal(Path file, IOException e) {
    String reason = e.getMessage();
    if (e instanceof AccessDeniedException) {
      reason = "permission denied, or the file is open in another program";
    } else if (e instanceof FileSystemException failure) {
      reason = Objects.requireNonNullElse(failure.getReason(), "its folder takes no new files");
    }
    return new BadInputException("Cannot write " + file + ": " + reason + ".", e);
  }
}
