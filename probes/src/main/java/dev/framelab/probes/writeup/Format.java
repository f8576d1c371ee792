package dev.framelab.probes.writeup;

import dev.framelab.probes.files.BadInputException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The kinds of file that {@code layout} and {@code check} write. */
public enum Format {
  HTML,
  MD,
  JSON,
  CSV;

  /** By the file's extension, or throws {@link BadInputException}. */
  public static Format of(Path file) {
    String name = String.valueOf(file.getFileName()).toUpperCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(format -> name.endsWith("." + format.name()))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "Cannot write " + file + ": its name must end in .html, .md, .json or .csv."));
  }
}
