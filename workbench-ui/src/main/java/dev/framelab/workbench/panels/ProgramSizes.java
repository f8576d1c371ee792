package dev.framelab.workbench.panels;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import atlantafx.base.theme.Styles;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Scopes;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.run.analysis.ReportedSizes;
import dev.framelab.workbench.memorylab.MemoryLab;
import dev.framelab.workbench.widgets.ByteStrip;
import dev.framelab.workbench.widgets.Columns;
import dev.framelab.workbench.widgets.Exports;
import dev.framelab.workbench.widgets.Widgets;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The memory panel of a C++ program: the sizes that it reported, and its project's layouts. */
final class ProgramSizes extends VBox {
  private final VBox reported = Widgets.named("program-sizes", new VBox(4));
  private final GridPane overview = Widgets.named("program-layouts", new GridPane());
  private final Label notes =
      Widgets.named("program-notes", Widgets.paragraph("", "muted", "small"));
  private final Label activity = Widgets.named("program-activity", Widgets.paragraph("", "small"));
  private final VBox details = new VBox(8);
  private final Node legend = ByteStrip.legend("member", "padding");
  private @Nullable ReportedSizes shown;
  private String aliveHeading = "";

  ProgramSizes(MemoryLab lab) {
    super(8);
    overview.getStyleClass().add("sizes");
    overview
        .getColumnConstraints()
        .addAll(Columns.snug(HPos.LEFT), Columns.snug(HPos.RIGHT), Columns.stretching(10));
    Exports.picture(overview);

    activity.textProperty().bind(lab.activity());
    // The notes would ask for a project, while the one that was given is being measured.
    Widgets.showWhile(notes, activity.textProperty().isEmpty().or(overview.visibleProperty()));
    Widgets.showWhile(activity, activity.textProperty().isNotEmpty());
    getChildren()
        .addAll(
            reported,
            overview,
            activity,
            new FlowPane(14, 6, lab.cppButtons(), legend),
            notes,
            details);
  }

  /** After a shutdown, the assets that are alive are still those of the last frame. */
  void show(ReportedSizes sizes, boolean shutDown) {
    String alive = shutDown ? ">Alive, last frame" : ">Alive";
    if (shown == null || !sizes.rows().equals(shown.rows()) || !alive.equals(aliveHeading)) {
      aliveHeading = alive;
      showReported(sizes.rows());
    }
    if (shown == null || !Objects.equals(sizes.layouts(), shown.layouts())) {
      showLayouts(sizes);
    }
    Stream<String> leftOut = sizes.facts().stream().flatMap(facts -> facts.leftOut().stream());
    notes.setText(
        Stream.concat(sizes.notes().stream(), leftOut.map(what -> "Left out: " + what))
            .collect(joining("\n")));
    shown = sizes;
  }

  private void showReported(List<ReportedSizes.Row> rows) {
    Widgets.show(reported, !rows.isEmpty());
    reported
        .getChildren()
        .setAll(
            Widgets.grid(
                Table.of(
                    List.of("Reported by the program", ">sizeof", aliveHeading, ">Layout"),
                    rows.stream().map(ProgramSizes::cells).toList())));
    rows.stream()
        .filter(row -> !row.note().isEmpty())
        .collect(groupingBy(ReportedSizes.Row::note, LinkedHashMap::new, toList()))
        .forEach((note, alike) -> reported.getChildren().add(remark(note, alike)));
  }

  /** One paragraph for all the types that have this note. */
  private static Label remark(String note, List<ReportedSizes.Row> alike) {
    String types = Figures.list(alike.stream().map(row -> Scopes.strip(row.type())).toList());
    if (alike.get(0).check() != ReportedSizes.Check.DIFFERS) {
      return Widgets.paragraph(types + ": " + note, "muted", "small");
    }
    String differ = alike.size() == 1 ? "differs from its layout" : "differ from their layouts";
    return Widgets.paragraph(
        "%s %s, and the program is right. %s".formatted(types, differ, note),
        "small",
        Styles.WARNING);
  }

  private static List<String> cells(ReportedSizes.Row row) {
    Long alive = row.alive();
    Long layout = row.layoutBytes();
    String verdict = row.check() == ReportedSizes.Check.AGREES ? ", the same" : ", differs";
    return List.of(
        Scopes.strip(row.type()),
        Figures.count(row.bytes()),
        alive == null ? "–" : Figures.count(alive),
        layout == null ? "–" : Figures.count(layout) + verdict);
  }

  private void showLayouts(ReportedSizes sizes) {
    overview.getChildren().clear();
    details.getChildren().clear();
    Map<SizedType, Size> known = new EnumMap<>(SizedType.class);
    CppBudget layouts = sizes.layouts();
    if (layouts != null) {
      layouts.sizes().values().forEach(known::putAll);
    }
    Widgets.show(overview, !known.isEmpty());
    Widgets.show(legend, !known.isEmpty());
    String project = sizes.facts().map(CppFacts::project).orElse("The project");
    overview.add(
        Widgets.label(
            "%s, laid out for %s, in bytes".formatted(project, sizes.layoutBuild()), "muted"),
        0,
        0,
        3,
        1);
    known.forEach(
        (type, size) -> {
          Label bytes = Widgets.label(Figures.count(size.bytes()), "strong", "size");
          overview.addRow(
              overview.getRowCount(), Widgets.label(type.label()), bytes, MemoryPanel.strip(size));
          details
              .getChildren()
              .add(MemoryPanel.members(type.label() + ": " + bytes.getText(), size));
        });
  }
}
