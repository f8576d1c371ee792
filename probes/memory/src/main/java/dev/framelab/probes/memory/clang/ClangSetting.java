package dev.framelab.probes.memory.clang;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.OutputFile;
import dev.framelab.probes.common.files.SettingsFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the user said in the window that clang is. The commands look there too. */
public final class ClangSetting {
  private ClangSetting() {}

  public static Optional<Path> read() {
    try {
      return Optional.of(Files.readString(file()).strip()).filter(s -> !s.isEmpty()).map(Path::of);
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Saves clang's location, or deletes the saved one if the argument is null. */
  public static void save(@Nullable Path clang) {
    try {
      if (clang == null) {
        Files.deleteIfExists(file());
      } else {
        Files.createDirectories(SettingsFolder.path());
        OutputFile.write(file(), out -> out.write((clang.toAbsolutePath() + "\n").getBytes(UTF_8)));
      }
    } catch (IOException e) {
      throw new BadInputException("Cannot keep clang's location in " + file() + ".", e);
    }
  }

  private static Path file() {
    return SettingsFolder.path().resolve("clang.txt");
  }
}
