package dev.framelab.workbench.cli;

import dev.framelab.probes.common.files.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Checks on the files that a command reads. */
final class SavedFiles {
  private SavedFiles() {}

  static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new BadInputException("Cannot open " + text + ": it is no file's name.", e);
    }
  }

  static void refuseReplacing(List<Path> inputs, List<Path> outputs) throws IOException {
    for (Path output : outputs) {
      for (Path input : inputs) {
        if (Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input)) {
          throw new BadInputException("Cannot write " + output + ": it is also an input.");
        }
      }
    }
  }
}
