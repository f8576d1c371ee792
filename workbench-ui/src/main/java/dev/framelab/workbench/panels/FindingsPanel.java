package dev.framelab.workbench.panels;

import atlantafx.base.theme.Styles;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Finding;
import dev.framelab.probes.markup.Figures;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What went wrong, and what to do about it. */
public final class FindingsPanel implements Panel {
  private static final int MOST_SHOWN = 50;

  private final VBox list = new VBox(8);
  private final ScrollPane content = Widgets.scrolling(list);
  private @Nullable List<Finding> shown;

  public FindingsPanel() {
    list.setId("findings");
    list.getStyleClass().add("padded");
  }

  @Override
  public String title() {
    return "Findings";
  }

  @Override
  public String help() {
    return "Mistakes that the engine caught, each with its count. Any error fails a report. A leak"
        + " shows only after a shutdown, so press Stop to check for one.";
  }

  @Override
  public Node content() {
    return content;
  }

  @Override
  public String show(Analysis analysis) {
    List<Finding> findings = analysis.findings();
    if (!findings.equals(shown)) {
      shown = findings;
      list.getChildren()
          .setAll(findings.stream().limit(MOST_SHOWN).map(FindingsPanel::card).toList());
      if (findings.isEmpty()) {
        list.getChildren()
            .add(Widgets.paragraph("None. Leaks are checked when the game stops.", "muted"));
      }
    }
    return findings.size() > MOST_SHOWN
        ? "the first " + MOST_SHOWN + " of " + Figures.count(findings.size())
        : "";
  }

  private static Node card(Finding finding) {
    VBox card =
        new VBox(
            Widgets.label(
                finding.severity().id() + ": " + finding.id(),
                "strong",
                finding.isError() ? Styles.DANGER : Styles.WARNING),
            Widgets.paragraph(finding.message()));
    if (!finding.remedy().isEmpty()) {
      card.getChildren().add(Widgets.paragraph(finding.remedy(), "muted"));
    }
    return card;
  }
}
