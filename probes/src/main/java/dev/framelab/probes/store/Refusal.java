package dev.framelab.probes.store;

import dev.framelab.probes.markup.Figures;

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

  /** For a name from the file, which may be any text. */
  static Refusal unknown(String what, String name) {
    return newer(
        "this one has no %s '%s'"
            .formatted(what, Figures.cut(name, 40).replaceAll("\\p{Cc}", " ")));
  }
}
