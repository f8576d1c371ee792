package dev.framelab.probes.reports;

import dev.framelab.probes.run.model.FrameRecord;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A chart of values over the measured frames, as coordinates for an SVG of 1000 × 190. */
record Chart(
    String title,
    List<Line> lines,
    List<Tick> ticks,
    List<Tick> limits,
    long firstFrame,
    long lastFrame,
    String note) {
  static final int COLUMNS = 930;
  static final double NO_LIMIT = Double.POSITIVE_INFINITY;
  static final double LEFT = 60;
  private static final double TOP = 12;
  private static final double HEIGHT = 150;

  record Line(String label, String colour, String dashes, String points) {}

  record Tick(String y, String label) {}

  @SuppressWarnings("ArrayRecordComponent")
  record Values(String label, String colour, String dashes, double[] values) {}

  /** The limit is drawn as a line if it is not so high that it would flatten the values. */
  static Chart of(
      String title,
      List<FrameRecord> frames,
      double limit,
      String limitLabel,
      boolean whole,
      Values... series) {
    double highest =
        Stream.of(series).flatMapToDouble(s -> DoubleStream.of(s.values())).max().orElse(0);
    boolean showLimit = limit <= highest * 8;
    double step =
        Math.max(
            whole ? 1 : 0, roundUp(Math.max(highest, showLimit && limit > 0 ? limit : 1e-3) / 3.7));
    double top = 4 * step;
    List<Line> lines = new ArrayList<>();
    for (Values line : series) {
      String points = steps(line.values(), LEFT, COLUMNS, value -> y(value, top));
      lines.add(new Line(line.label(), line.colour(), line.dashes(), points));
    }
    String note =
        showLimit || limit == NO_LIMIT ? "" : "The " + limitLabel + " is far above this chart. ";
    if (frames.size() > COLUMNS) {
      note += "Each point is the highest of the frames that share it.";
    }
    List<Tick> limits = showLimit ? List.of(new Tick(y(limit, top), limitLabel)) : List.of();
    long last = frames.get(frames.size() - 1).number();
    return new Chart(title, lines, ticks(step), limits, frames.get(0).number(), last, note);
  }

  /** The marks of an axis of four steps. */
  static List<Tick> ticks(double step) {
    List<Tick> ticks = new ArrayList<>();
    for (int i = 0; i <= 4; i++) {
      BigDecimal value = BigDecimal.valueOf(step).multiply(BigDecimal.valueOf(i));
      ticks.add(new Tick(y(i * step, 4 * step), value.stripTrailingZeros().toPlainString()));
    }
    return ticks;
  }

  /** Points for a polyline that holds each value for the width of its column. */
  static String steps(double[] values, double left, double width, DoubleFunction<String> y) {
    StringJoiner points = new StringJoiner(" ");
    for (int from = 0, to = 1; from < values.length; from = to++) {
      while (to < values.length && values[to] == values[from]) {
        to++;
      }
      points.add(number(left + width * from / values.length) + "," + y.apply(values[from]));
      points.add(number(left + width * to / values.length) + "," + y.apply(values[from]));
    }
    return points.toString();
  }

  static String number(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  static String y(double value, double top) {
    return number(TOP + HEIGHT * (1 - value / top));
  }

  /** The next of 1, 2, 3, 5, 10, 20 and so on. */
  static double roundUp(double value) {
    int power = (int) Math.floor(Math.log10(value));
    return IntStream.of(1, 2, 3, 5, 10)
        .mapToDouble(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(power).doubleValue())
        .filter(round -> round >= value)
        .findFirst()
        .orElse(value);
  }
}
