package dev.framelab.workbench.cli;

import dev.framelab.probes.files.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Checks on the captures that a command reads. */
final class SavedFiles {
  private SavedFiles() {}

  static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new BadInputException("Cannot open " + text + ": it is no file's name.", e);
    }
  }

  static void refuseReplacing(List<Path> captures, List<Path> outputs) throws IOException {
    for (Path output : outputs) {
      for (Path capture : captures) {
        if (Files.exists(output) && Files.exists(capture) && Files.isSameFile(output, capture)) {
          throw new BadInputException("Cannot write " + output + ": it is also an input.");
        }
      }
    }
  }
}
