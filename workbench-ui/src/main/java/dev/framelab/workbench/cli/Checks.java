package dev.framelab.workbench.cli;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.markup.Figures;

/** Refuses an option's value in the same words everywhere. */
final class Checks {
  private Checks() {}

  static void range(String option, long value, long least, long most) {
    if (value < least || value > most) {
      throw new BadInputException(
          "%s must be from %s to %s, but is %s."
              .formatted(option, Figures.count(least), Figures.count(most), Figures.count(value)));
    }
  }
}
