package dev.framelab.probes.sources.stream;

/** The stream cannot be read past this point. The message says why, in whole sentences. */
final class Unreadable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unreadable(String message) {
    super(message);
  }

  /** The clause completes "The stream is damaged:". */
  static Unreadable damaged(String clause) {
    return new Unreadable(
        "The stream is damaged: %s. The program may have written through a stray pointer."
            .formatted(clause));
  }
}
