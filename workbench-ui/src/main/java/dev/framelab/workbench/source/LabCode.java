package dev.framelab.workbench.source;

import atlantafx.base.theme.Styles;
import dev.framelab.samples.Sample;
import dev.framelab.workbench.widgets.Columns;
import dev.framelab.workbench.widgets.SiteEvent;
import dev.framelab.workbench.widgets.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** A lab's faulty and right code side by side, cut from the source that it was built from. */
public final class LabCode {
  private static final Pattern MARK = Pattern.compile("( *)// (Faulty|Right): (.*)");

  /** The lines from a marking comment to the end of its block. */
  record Excerpt(String kind, String reason, int first, int last, int indent) {}

  private LabCode() {}

  public static Node of(Sample lab) {
    String name = lab.game().getSimpleName() + ".java";
    Code code = SourceFile.ofSamples(name).map(SourceFile::code).orElse(null);
    if (code == null) {
      return Widgets.paragraph("This build of FrameLab lacks " + name + ".", "muted");
    }
    List<Excerpt> excerpts = excerpts(code);
    GridPane sides = Widgets.named("lab-code", Columns.equal(excerpts.size()));
    sides.setHgap(6);
    excerpts.forEach(excerpt -> sides.addRow(0, card(name, code, excerpt)));
    return sides;
  }

  /** The faulty one comes first. */
  static List<Excerpt> excerpts(Code code) {
    List<String> lines = code.lines();
    List<Excerpt> excerpts = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = MARK.matcher(lines.get(i));
      if (mark.matches()) {
        int last = i + 1;
        while (last < lines.size() && lines.get(last).startsWith(mark.group(1))) {
          last++;
        }
        excerpts.add(
            new Excerpt(mark.group(2), mark.group(3), i + 2, last, mark.group(1).length()));
      }
    }
    excerpts.sort(Comparator.comparing(Excerpt::kind));
    return excerpts;
  }

  private static Node card(String file, Code code, Excerpt excerpt) {
    String colour = excerpt.kind().equals("Right") ? Styles.SUCCESS : Styles.DANGER;
    Hyperlink link = new Hyperlink("Open at line " + excerpt.first());
    link.getStyleClass().add("site-link");
    link.setOnAction(event -> SiteEvent.fire(link, file + ":" + excerpt.first()));
    VBox card =
        new VBox(
            Widgets.row(8, Widgets.fixed(Widgets.label(excerpt.kind(), "strong", colour)), link));
    card.setId("lab-" + excerpt.kind().toLowerCase(Locale.ROOT));
    card.getStyleClass().add("excerpt");
    for (int number = excerpt.first(); number <= excerpt.last(); number++) {
      card.getChildren().add(CodeList.coloured(code, number, excerpt.indent()));
    }
    String reason = excerpt.reason();
    card.getChildren()
        .add(
            Widgets.paragraph(
                reason.substring(0, 1).toUpperCase(Locale.ROOT) + reason.substring(1),
                "muted",
                "small"));
    return card;
  }
}
