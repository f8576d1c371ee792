package dev.framelab.probes.analysis;

import dev.framelab.probes.markup.Figures;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user should know. An error fails the run.
 *
 * @param asset its name, or null if it concerns none
 * @param frame where it first occurred, counting warm-up, or null
 * @param site the game's file and line, or empty
 * @param detail a stack trace or the like, or empty
 */
public record Finding(
    String id,
    Severity severity,
    @Nullable String asset,
    @Nullable Long frame,
    String site,
    long count,
    String message,
    String remedy,
    String detail) {

  /** How much it matters. */
  public enum Severity {
    ERROR,
    WARNING;

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Finding of(String id, Severity severity, String message, String remedy, String detail) {
    return new Finding(id, severity, null, null, "", 1, message, remedy, detail);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** The message, with where and how often. */
  public String summary() {
    if (frame == null) {
      return message;
    }
    String where = site.isEmpty() ? "" : " at " + site;
    return "%s First%s in frame %s; %s in all."
        .formatted(message, where, frame, Figures.count(count, "time"));
  }
}
