package dev.framelab.probes.cpp;

import dev.framelab.probes.common.files.BadInputException;
import java.nio.file.Path;

/** The refusal of a solution, which always says what else can be done. */
final class CannotHook {
  private CannotHook() {}

  static BadInputException because(Path folder, String reason) {
    return new BadInputException(
        """
        Cannot add the hooks to %s. %s
        You can also mark any C++ program by hand with the macros of framelab.h, which \
        "framelab header" prints: see docs/cpp.md."""
            .formatted(folder, reason));
  }
}
