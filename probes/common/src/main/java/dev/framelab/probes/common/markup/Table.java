package dev.framelab.probes.common.markup;

import java.util.List;
import java.util.stream.IntStream;

/** Plain text in rows and columns, ready for any format. Figures are set to the right. */
public record Table(List<Cell> head, List<Row> rows) {
  /** One heading or value. */
  public record Cell(String text, boolean figure) {}

  /** One line of values. */
  public record Row(List<Cell> cells) {}

  /** A heading that starts with {@code >} is that of a column of figures. */
  public static Table of(List<String> headings, List<List<String>> rows) {
    List<Cell> head =
        headings.stream()
            .map(text -> new Cell(text.replaceFirst("^>", ""), text.startsWith(">")))
            .toList();
    return new Table(head, rows.stream().map(row -> rowUnder(head, row)).toList());
  }

  private static Row rowUnder(List<Cell> head, List<String> values) {
    return new Row(
        IntStream.range(0, head.size())
            .mapToObj(i -> new Cell(values.get(i), head.get(i).figure()))
            .toList());
  }
}
