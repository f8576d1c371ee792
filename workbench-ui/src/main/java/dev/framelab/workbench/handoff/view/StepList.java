package dev.framelab.workbench.handoff.view;

import dev.framelab.workbench.handoff.Step;
import dev.framelab.workbench.handoff.Walk;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The order so far, with a sentence for each step. The newest stays in view. */
final class StepList {
  private final VBox rows = Widgets.named("handoff-steps", new VBox());
  private final ScrollPane node = Widgets.scrolling(rows);

  StepList() {
    node.getStyleClass().add("order");
    rows.heightProperty().addListener((property, was, is) -> node.setVvalue(node.getVmax()));
  }

  Node node() {
    return node;
  }

  void show(Walk walk) {
    rows.getChildren().setAll(Widgets.paragraph("The order so far", "card-title"));
    walk.search()
        .ifPresent(it -> rows.getChildren().add(Widgets.paragraph(it.words(), "muted", "caption")));
    List<Step> steps = walk.taken();
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      VBox row = new VBox(Widgets.paragraph((i + 1) + ". " + step.sentence()));
      row.getStyleClass().addAll("taken", CodeCard.style(step.side()));
      step.failures()
          .forEach(failure -> row.getChildren().add(Widgets.paragraph(failure.words(), "failure")));
      rows.getChildren().add(row);
    }
  }
}
