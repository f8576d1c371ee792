package dev.framelab.probes.reports;

import dev.framelab.probes.common.markup.Figures;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One figure in two runs. A side is null where it was not measured, or has no such asset.
 *
 * @param id its name for programs
 * @param label its name for people
 * @param asset the name of the one that it concerns, or null
 */
record Difference(
    String id,
    String label,
    @Nullable String asset,
    Unit unit,
    @Nullable Double before,
    @Nullable Double after) {

  enum Unit {
    MS,
    BYTES,
    COUNT;

    /** Its name in JSON and CSV, which never changes. */
    String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  boolean changed() {
    return !Objects.equals(before, after);
  }

  /** New less old, in decimal, so that 0.3 less 0.1 is 0.2. Null unless both are known. */
  @Nullable Double change() {
    return before == null || after == null
        ? null
        : BigDecimal.valueOf(after).subtract(BigDecimal.valueOf(before)).doubleValue();
  }

  /** The change as a percentage of the old figure. Null if that is 0. */
  @Nullable Double percent() {
    Double change = change();
    return change == null || before == null || before == 0 ? null : 100 * change / before;
  }

  /** The label, old, new, change and percentage. */
  List<String> cells() {
    Double change = change();
    Double percent = percent();
    boolean shown = change != null && change != 0;
    String sign = change != null && change < 0 ? "-" : "+";
    return List.of(
        label,
        text(before),
        text(after),
        change == null ? "" : shown ? signed(sign, text(Math.abs(change))) : "same",
        shown && percent != null ? signed(sign, Figures.decimal(Math.abs(percent), 1)) + "%" : "");
  }

  /** A change that is too small to show, such as "&lt;0.001", reads better with no sign. */
  private static String signed(String sign, String size) {
    return size.startsWith("<") ? size : sign + size;
  }

  private String text(@Nullable Double value) {
    if (value == null) {
      return "–";
    }
    return unit == Unit.MS ? Figures.decimal(value, 3) : Figures.average(value);
  }
}
