package dev.framelab.benchmarks;

/** Prints tables row by row, as their figures come in. */
final class Markdown {
  private Markdown() {}

  static void head(String... headings) {
    row(headings);
    System.out.println("|---".repeat(headings.length) + "|");
  }

  static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }
}
