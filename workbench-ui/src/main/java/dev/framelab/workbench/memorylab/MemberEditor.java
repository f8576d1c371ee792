package dev.framelab.workbench.memorylab;

import dev.framelab.probes.common.sizes.Scopes;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.Member;
import dev.framelab.probes.memory.whatif.TypeNames;
import dev.framelab.probes.memory.whatif.WhatIf;
import dev.framelab.workbench.widgets.LiveTable;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The chosen type's members in a list that can be reordered, above the controls that change one.
 */
final class MemberEditor {
  private static final String BOTH = "both";

  private final WhatIfModel model;
  private final LiveTable<Row> table;
  private final TextField name = Widgets.named("lab-name", new TextField());
  private final ComboBox<String> type = Widgets.named("lab-type", new ComboBox<>());
  private final ComboBox<String> on = Widgets.named("lab-on", new ComboBox<>());
  private final VBox node;
  private @Nullable Member inForm;
  private boolean showing;
  private boolean dragging;

  private record Row(WhatIf type, int index) {
    Member member() {
      return type.members().get(index);
    }

    String saves(Target target) {
      return member().targets().contains(target) ? Long.toString(type.saving(index, target)) : "–";
    }
  }

  MemberEditor(WhatIfModel model, Look look) {
    this.model = model;
    table = new LiveTable<>("lab-editor", look, "It has no members.");
    table.column("Member", 22, row -> row.member().name());
    table.column("Type", 18, row -> Scopes.strip(row.member().type().name()));
    table
        .column("On", 7, row -> targets(row.member()))
        .maxWidthProperty()
        .bind(look.textSize().multiply(4));
    for (Target target : Target.values()) {
      table.figures("Saves " + target.id(), 10, row -> row.saves(target));
    }
    TableView<Integer> view = table.view();
    view.getSelectionModel()
        .selectedIndexProperty()
        .addListener((property, was, index) -> selected(index.intValue()));
    view.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    view.addEventFilter(MouseEvent.ANY, this::drag);
    VBox.setVgrow(view, Priority.ALWAYS);
    view.setPrefHeight(120);

    node =
        new VBox(
            view,
            Parts.footnote(
                "Drag a member, or press Alt+Up or Alt+Down. Saves is what removing it would save:"
                    + " 0 means that it is free."),
            fields(),
            Parts.row(
                Widgets.button("lab-up", "Move up", "Alt+Up", () -> model.move(model.member() - 1)),
                Widgets.button(
                    "lab-down", "Move down", "Alt+Down", () -> model.move(model.member() + 1)),
                Widgets.spacer(),
                Widgets.button(
                    "lab-add", "Add", "Add a member of this name and type at the end", this::add),
                Widgets.button(
                    "lab-retype", "Change type", "Give the chosen member this type", this::retype),
                Widgets.button(
                    "lab-remove",
                    "Remove",
                    "Remove the chosen member on these targets (Delete)",
                    () -> model.remove(chosenTargets()))));
    node.getStyleClass().add("editor");
    model.onChange(this::show);
  }

  Node node() {
    return node;
  }

  void focus() {
    table.view().requestFocus();
  }

  private Node fields() {
    name.setPrefWidth(0);
    type.setEditable(true);
    type.getItems().setAll(TypeNames.suggestions());
    type.setPrefWidth(0);
    type.setMaxWidth(Double.MAX_VALUE);
    on.getItems().add(BOTH);
    Stream.of(Target.values()).map(Target::id).forEach(on.getItems()::add);
    on.setValue(BOTH);
    on.setMinWidth(HBox.USE_PREF_SIZE);
    HBox.setHgrow(name, Priority.ALWAYS);
    HBox.setHgrow(type, Priority.ALWAYS);
    HBox fields =
        Parts.row(label("Name", name), name, label("Type", type), type, label("On", on), on);
    // Enter changes the chosen member's type, or adds a member if the name has been changed.
    fields.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && !type.isShowing() && !on.isShowing()) {
            event.consume();
            if (inForm != null && inForm.name().equals(name.getText().strip())) {
              retype();
            } else {
              add();
            }
          }
        });
    return fields;
  }

  private void show() {
    showing = true;
    table.setRows(
        model
            .type()
            .map(t -> IntStream.range(0, t.members().size()).mapToObj(i -> new Row(t, i)).toList())
            .orElse(List.of()));
    int index = model.member();
    table.view().getSelectionModel().clearAndSelect(index);
    Member member = index < 0 ? null : table.rows().get(index).member();
    if (!Objects.equals(member, inForm)) {
      inForm = member;
      name.setText(member == null ? "" : member.name());
      type.setValue(member == null ? "int" : member.type().name());
      type.getEditor().setText(type.getValue());
      on.setValue(member == null ? BOTH : targets(member));
    }
    showing = false;
  }

  private void selected(int index) {
    if (!showing && index >= 0 && index != model.member()) {
      model.chooseMember(index);
    }
  }

  private void add() {
    model.add(name.getText(), type.getEditor().getText(), chosenTargets());
    reveal();
  }

  private void retype() {
    model.retype(type.getEditor().getText(), chosenTargets());
  }

  private void pressed(KeyEvent event) {
    KeyCode key = event.getCode();
    if (event.isAltDown() && (key == KeyCode.UP || key == KeyCode.DOWN)) {
      model.move(model.member() + (key == KeyCode.UP ? -1 : 1));
      reveal();
    } else if (key == KeyCode.DELETE) {
      model.remove(chosenTargets());
    } else if (key == KeyCode.ENTER || key == KeyCode.F2) {
      type.requestFocus();
      type.getEditor().selectAll();
    } else {
      return;
    }
    event.consume();
  }

  /** The member moves as the pointer does, so that the maps follow before it is let go. */
  private void drag(MouseEvent event) {
    if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
      dragging = event.isPrimaryButtonDown() && rowUnder(event) >= 0;
      model.edits().setInGesture(dragging);
    } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
      if (dragging) {
        // The last movement of a quick drag is not always reported.
        model.move(rowUnder(event));
      }
      dragging = false;
      model.edits().setInGesture(false);
    } else if (event.getEventType() == MouseEvent.MOUSE_DRAGGED && dragging) {
      model.move(rowUnder(event));
      event.consume();
    }
  }

  /** The row under the pointer, or -1. During a drag, the empty rows count as the last member's. */
  private int rowUnder(MouseEvent event) {
    return Widgets.upFrom(event.getPickResult().getIntersectedNode())
        .filter(TableRow.class::isInstance)
        .map(row -> ((TableRow<?>) row).getIndex())
        .map(index -> index < table.rows().size() ? index : dragging ? table.rows().size() - 1 : -1)
        .findFirst()
        .orElse(-1);
  }

  private void reveal() {
    int rowsOnShow = (int) (table.view().getHeight() / table.view().getFixedCellSize());
    table.view().scrollTo(Math.max(0, model.member() - rowsOnShow / 2));
  }

  private Set<Target> chosenTargets() {
    return Set.copyOf(
        Stream.of(Target.values())
            .filter(target -> on.getValue().equals(BOTH) || on.getValue().equals(target.id()))
            .toList());
  }

  private static String targets(Member member) {
    return member.targets().size() > 1 ? BOTH : member.targets().iterator().next().id();
  }

  private static Label label(String text, Node field) {
    Label label = Parts.fixed(text, "muted");
    label.setLabelFor(field);
    return label;
  }
}
