package dev.framelab.workbench.memorylab;

import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.sizes.TypeFacts;
import dev.framelab.probes.memory.project.Role;
import dev.framelab.probes.memory.whatif.FrameWhatIf;
import dev.framelab.probes.memory.writeup.LayoutTables;
import dev.framelab.workbench.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The capacity, and the two-frame budget as the edits leave it. */
final class BudgetEditor {
  private final WhatIfModel model;
  private final TextField capacity = Widgets.named("lab-capacity", new TextField());
  private final VBox figures = new VBox();
  private final VBox node;
  private boolean typing;
  private boolean showing;

  BudgetEditor(WhatIfModel model) {
    this.model = model;
    capacity.setPrefColumnCount(7);
    capacity.textProperty().addListener((property, was, text) -> typed(text));
    capacity
        .focusedProperty()
        .addListener(
            (property, was, focused) -> {
              model.edits().setInGesture(focused);
              showCapacity();
            });
    Label label = Parts.fixed("Capacity", "muted");
    label.setLabelFor(capacity);
    node =
        new VBox(
            Parts.row(
                Parts.fixed("Two-frame budget, in bytes", "strong"),
                Widgets.spacer(),
                label,
                capacity),
            figures);
    node.getStyleClass().add("budget");
    node.setMinHeight(VBox.USE_PREF_SIZE);
    model.onChange(this::show);
  }

  Node node() {
    return node;
  }

  private void typed(String text) {
    if (!showing && !text.isBlank()) {
      typing = true;
      model.setCapacity(text);
      typing = false;
    }
  }

  private void show() {
    Optional<FrameWhatIf> frame = model.edits().now().frame();
    capacity.setDisable(frame.isEmpty());
    if (!typing) {
      showCapacity();
    }
    figures
        .getChildren()
        .setAll(
            frame.<Node>map(this::table).orElseGet(() -> Widgets.paragraph(whyNone(), "muted")));
  }

  private void showCapacity() {
    showing = true;
    String text =
        model.edits().now().frame().stream()
            .flatMapToLong(frame -> frame.capacity().stream())
            .mapToObj(Long::toString)
            .findFirst()
            .orElse("");
    if (!text.equals(capacity.getText())) {
      capacity.setText(text);
    }
    showing = false;
  }

  private Node table(FrameWhatIf frame) {
    FrameWhatIf original = model.edits().original().frame().orElseThrow();
    List<CppFacts.Frame> now = Stream.of(Target.values()).map(frame::budget).toList();
    Table budget = LayoutTables.budget(now);
    List<Table.Row> rows = new ArrayList<>();
    for (int i = 0; i < now.size(); i++) {
      CppFacts.Frame before = original.budget(now.get(i).target());
      long change = now.get(i).bothFramesBytes() - before.bothFramesBytes();
      // A heap that was not counted has not grown by being counted.
      String text =
          before.heapNotCounted() != now.get(i).heapNotCounted()
              ? "–"
              : (change > 0 ? "+" : "") + change;
      rows.add(new Table.Row(with(budget.rows().get(i).cells(), text)));
    }
    return Parts.table("lab-edited-budget", new Table(with(budget.head(), "Change"), rows));
  }

  private String whyNone() {
    return model.subject().facts().types().stream()
        .filter(type -> type.role().equals(Role.FRAME.label()))
        .map(TypeFacts::name)
        .findFirst()
        .map(
            name ->
                model.edits().now().type(name).isPresent()
                    ? "The two targets have different frame structures."
                    : model.refusal(name))
        .orElse("There is no frame structure here, so there is no budget to follow the edits.");
  }

  private static List<Table.Cell> with(List<Table.Cell> cells, String figure) {
    return Stream.concat(cells.stream(), Stream.of(new Table.Cell(figure, true))).toList();
  }
}
