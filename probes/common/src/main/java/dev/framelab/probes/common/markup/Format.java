package dev.framelab.probes.common.markup;

import dev.framelab.probes.common.files.BadInputException;
import java.nio.file.Path;
import java.util.Locale;

/** The kinds of file that {@code layout} and {@code check} write. */
public enum Format {
  HTML,
  MD,
  JSON,
  CSV;

  /** Finds the format by the file's extension, or throws {@link BadInputException}. */
  public static Format of(Path file) {
    String name = String.valueOf(file.getFileName()).toUpperCase(Locale.ROOT);
    for (Format format : values()) {
      if (name.endsWith("." + format.name())) {
        return format;
      }
    }
    throw new BadInputException(
        "Cannot write " + file + ": its name must end in .html, .md, .json or .csv.");
  }
}
