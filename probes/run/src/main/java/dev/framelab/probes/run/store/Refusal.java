package dev.framelab.probes.run.store;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.PlainTables;

/** Why a file cannot be opened, in words that follow "Cannot open FILE: ". */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason);
  }

  static Refusal damaged(String what) {
    return new Refusal("it is damaged (" + what + ").");
  }

  static Refusal newer(String what) {
    return new Refusal(
        "it was saved by a newer FrameLab (" + what + "). Update FrameLab to open it.");
  }

  /** Refuses a name that this release does not know. It is from the file, so may be any text. */
  static Refusal unknown(String what, String name) {
    return newer(
        "this one has no " + what + " '" + PlainTables.printable(Figures.cut(name, 40)) + "'");
  }

  static Refusal unparsed(Chunk chunk) {
    return damaged("a " + chunk.kind() + " chunk cannot be parsed");
  }

  static void require(String field, boolean valid) {
    if (!valid) {
      throw damaged("'" + field + "' is missing, or has a value that cannot be");
    }
  }
}
