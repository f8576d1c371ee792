package dev.framelab.probes.run.analysis;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user should know. An error fails the run.
 *
 * @param detail a stack trace or the like, or empty
 */
public record Finding(
    String id,
    Severity severity,
    Place place,
    long count,
    String message,
    String explanation,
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

  /**
   * Where it first occurred.
   *
   * @param asset its name, or null if it concerns none
   * @param assetId -1 if it concerns none
   * @param frame counting warm-up, or null
   * @param site the game's file and line, or empty
   */
  public record Place(@Nullable String asset, int assetId, @Nullable Long frame, String site) {
    static final Place NOWHERE = new Place(null, -1, null, "");

    static Place ofFrame(long frame) {
      return new Place(null, -1, frame, "");
    }
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public @Nullable String asset() {
    return place.asset();
  }

  public @Nullable Long frame() {
    return place.frame();
  }

  public String site() {
    return place.site();
  }

  Finding withRemedy(String better) {
    return reworded(explanation, better);
  }

  Finding reworded(String why, String how) {
    return new Finding(id, severity, place, count, message, why, how, detail);
  }

  Finding asError() {
    return new Finding(id, Severity.ERROR, place, count, message, explanation, remedy, detail);
  }
}
