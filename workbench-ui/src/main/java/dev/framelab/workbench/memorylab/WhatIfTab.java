package dev.framelab.workbench.memorylab;

import atlantafx.base.theme.Styles;
import dev.framelab.probes.layout.Scopes;
import dev.framelab.probes.layout.Target;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.whatif.WhatIf;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The member editor, beside both targets' byte maps and the budget that follow it. */
final class WhatIfTab implements LabTab {
  private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("refused");

  private final WhatIfModel model;
  private final ComboBox<String> types = new ComboBox<>();
  private final List<Node> needType = new ArrayList<>();
  private final Label outcome = Widgets.paragraph("", "outcome");
  private final VBox result = Parts.page();
  private final MemberEditor members;
  private final Button undo;
  private final Button redo;
  private final Button reset;
  private final VBox node;
  private boolean showing;

  WhatIfTab(CppModel cpp, Look look) {
    model = new WhatIfModel(cpp.subject().get());
    undo = Widgets.button("lab-undo", "Undo", "Ctrl+Z", model::undo);
    redo = Widgets.button("lab-redo", "Redo", "Ctrl+Y", model::redo);
    reset = Widgets.button("lab-reset", "Reset", "Go back to every type as it was", model::reset);
    members = new MemberEditor(model, look);
    Node editor = members.node();
    needType.add(editor);
    outcome.setId("lab-outcome");
    VBox left = new VBox(editor, outcome);
    VBox.setVgrow(editor, Priority.ALWAYS);
    ScrollPane maps = Widgets.scrolling(result);
    maps.setId("lab-result");
    VBox right = new VBox(maps, new BudgetEditor(model).node());
    VBox.setVgrow(maps, Priority.ALWAYS);
    right.setMinWidth(0);
    SplitPane split = new SplitPane(left, right);
    split.setDividerPositions(0.44);
    node = new VBox(bar(), split);
    VBox.setVgrow(split, Priority.ALWAYS);
    addShortcuts();
    model.onChange(this::show);
    cpp.subject().addListener((property, was, subject) -> model.start(subject));
    model.start(cpp.subject().get());
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void focus() {
    if (model.type().isPresent()) {
      members.focus();
    } else {
      types.requestFocus();
    }
  }

  void choose(String typeName) {
    model.choose(typeName);
  }

  private Node bar() {
    types.setId("lab-edited-type");
    types.setAccessibleText("The type to edit");
    types.setConverter(new ShortNames());
    types
        .valueProperty()
        .addListener(
            (property, was, name) -> {
              if (!showing && name != null) {
                model.choose(name);
              }
            });
    Button smallest =
        Widgets.button(
            "lab-smallest",
            "Smallest order",
            "The true minimum on both targets",
            model::smallestOrder);
    smallest.getStyleClass().add(Styles.ACCENT);
    needType.add(smallest);
    FlowPane bar = new FlowPane(Parts.fixed("Edit", "muted"), types, smallest);
    for (Target target : Target.values()) {
      Button largest =
          Widgets.button(
              "lab-largest-" + target.id(),
              "Largest on " + target.id(),
              "The order with the most padding",
              () -> model.largestOrder(target));
      needType.add(largest);
      bar.getChildren().add(largest);
    }
    bar.getChildren()
        .addAll(Parts.row(undo, redo, reset), Parts.fixed("Your files are not changed.", "muted"));
    bar.getStyleClass().add("tools");
    return bar;
  }

  private void addShortcuts() {
    Map<String, Runnable> shortcuts =
        Map.of(
            "Shortcut+Z", model::undo, "Shortcut+Y", model::redo, "Shortcut+Shift+Z", model::redo);
    shortcuts.forEach(
        (keys, action) -> {
          KeyCombination combination = KeyCombination.valueOf(keys);
          node.addEventFilter(
              KeyEvent.KEY_PRESSED,
              event -> {
                if (combination.match(event)) {
                  action.run();
                  event.consume();
                }
              });
        });
  }

  private void show() {
    showing = true;
    if (!types.getItems().equals(model.typeNames())) {
      types.getItems().setAll(model.typeNames());
    }
    types.setValue(model.typeName());
    showing = false;
    needType.forEach(control -> control.setDisable(model.type().isEmpty()));
    undo.setDisable(!model.edits().canUndo());
    redo.setDisable(!model.edits().canRedo());
    reset.setDisable(model.edits().now().equals(model.edits().original()));
    outcome.setText((model.outcome().refused() ? "⚠ " : "") + model.outcome().text());
    outcome.pseudoClassStateChanged(REFUSED, model.outcome().refused());
    result
        .getChildren()
        .setAll(
            model
                .type()
                .map(this::results)
                .orElseGet(() -> List.of(Parts.problem(model.refusal(model.typeName())))));
  }

  private List<Node> results(WhatIf type) {
    WhatIf original = model.edits().original().type(model.typeName()).orElseThrow();
    GridPane maps = Parts.columns(Target.values().length);
    int column = 0;
    for (Target target : Target.values()) {
      long bytes = type.bytes(target);
      String title =
          target.label()
              + ": "
              + Figures.count(bytes, "byte")
              + (bytes == original.bytes(target)
                  ? ""
                  : ", was " + Figures.count(original.bytes(target)));
      String marked =
          model.member() >= 0 && type.members().get(model.member()).targets().contains(target)
              ? type.members().get(model.member()).name()
              : "";
      Node map = ByteGrid.of("lab-edited-" + target.id(), title, type.map(target), marked);
      GridPane.setValignment(map, VPos.TOP);
      Label range =
          Widgets.paragraph(
              "Padding %s · smallest order %s · largest %s"
                  .formatted(
                      type.map(target).paddingBytes(),
                      Figures.count(type.smallestBytes(target)),
                      type.largestBytes(target).map(Figures::count).orElse("unknown")),
              "muted",
              "small");
      range.setId("lab-range-" + target.id());
      maps.addColumn(column++, map, range);
    }
    return List.of(
        maps,
        Parts.declaration(
            "lab-declaration", "Declaration, without default values", type.declaration()));
  }

  private static final class ShortNames extends StringConverter<String> {
    @Override
    public String toString(@Nullable String name) {
      return name == null ? "" : Scopes.strip(name);
    }

    @Override
    public String fromString(String text) {
      return text;
    }
  }
}
