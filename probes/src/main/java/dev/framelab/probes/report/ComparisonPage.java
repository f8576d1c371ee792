package dev.framelab.probes.report;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Percentiles;
import dev.framelab.probes.capture.Still;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.markup.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** What a comparison's HTML and Markdown templates read. */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
final class ComparisonPage {
  private static final int MAX_ROWS = 200;

  private final Comparison comparison;

  record Run(
      String role,
      String file,
      String game,
      String verdict,
      String summary,
      String conditions,
      List<Summary.Headline> headlines,
      List<Shot> shots,
      Table machine) {}

  record Shot(long frame, String base64) {}

  record Section(
      String title, List<Table> changed, List<Table> same, String sameCount, String more) {}

  ComparisonPage(Comparison comparison) {
    this.comparison = comparison;
  }

  List<Run> runs() throws IOException {
    List<Run> runs = new ArrayList<>();
    for (Comparison.Side side : comparison.sides()) {
      Analysis analysis = side.analysis();
      runs.add(
          new Run(
              side.role(),
              side.file(),
              side.game(),
              side.verdict(),
              Summary.verdict(analysis),
              Summary.conditions(analysis),
              Summary.headlines(analysis),
              lastShot(analysis),
              Tables.machine(analysis)));
    }
    return runs;
  }

  List<String> cautions() {
    return comparison.cautions();
  }

  List<Section> sections() {
    return comparison.sections().stream().map(ComparisonPage::section).toList();
  }

  String legend() {
    return Comparison.LEGEND + " " + Percentiles.FORMULA;
  }

  private static Section section(Differences.Section section) {
    List<Difference> changed = section.rows().stream().filter(Difference::changed).toList();
    List<Difference> same = section.rows().stream().filter(row -> !row.changed()).toList();
    return new Section(
        section.title(),
        tables(changed),
        tables(same),
        Figures.count(same.size(), "figure"),
        Math.max(changed.size(), same.size()) > MAX_ROWS ? "JSON and CSV list more rows." : "");
  }

  private static List<Table> tables(List<Difference> rows) {
    return rows.isEmpty() ? List.of() : List.of(Comparison.table("Figure", rows, MAX_ROWS));
  }

  private static List<Shot> lastShot(Analysis analysis) throws IOException {
    Optional<Still> still = analysis.lastFrame().flatMap(f -> analysis.run().stillAt(f.number()));
    if (still.isEmpty()) {
      return List.of();
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    still.get().picture().writePng(png);
    return List.of(
        new Shot(still.get().frame(), Base64.getEncoder().encodeToString(png.toByteArray())));
  }
}
