package dev.framelab.probes.run.model;

/**
 * A line of the engine's log or of the program's output.
 *
 * @param frame the last frame that had arrived, or -1
 */
public record LogLine(long frame, Origin source, String text) {
  /** Who wrote a line. {@code JVM} is the JVM itself, or native code. */
  public enum Origin {
    LOG,
    LOG_ERROR,
    OUT,
    ERR,
    JVM
  }
}
