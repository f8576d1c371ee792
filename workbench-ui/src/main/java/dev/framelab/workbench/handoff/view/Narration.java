package dev.framelab.workbench.handoff.view;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.workbench.handoff.Failure;
import dev.framelab.workbench.handoff.Search;
import dev.framelab.workbench.handoff.Step;
import dev.framelab.workbench.handoff.Walk;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Says in large type what has just happened, and below that what it means or what to do next. */
final class Narration {
  private final Label headline = Widgets.paragraph("", "headline");
  private final Label detail = Widgets.paragraph("", "detail");
  private final HBox node;

  Narration(Button consequence) {
    VBox words = new VBox(headline, detail);
    HBox.setHgrow(words, Priority.ALWAYS);
    node = Widgets.named("handoff-narration", Widgets.row(12, words, consequence));
  }

  Node node() {
    return node;
  }

  void show(Walk walk) {
    List<Step> taken = walk.taken();
    Optional<String> failure = latestFailure(taken);
    boolean cleared = walk.search().filter(search -> search.failing() == 0).isPresent();
    CodeCard.set(node, "wrong", failure.isPresent());
    CodeCard.set(node, "right", cleared);
    if (taken.isEmpty()) {
      headline.setText(walk.search().map(Search::words).orElse("Which thread goes next?"));
    } else {
      String of = walk.ahead().isEmpty() ? "" : " of " + (taken.size() + walk.ahead().size());
      headline.setText("Step " + taken.size() + of + ". " + taken.get(taken.size() - 1).sentence());
    }
    detail.setText(
        failure.map(words -> words + ahead(walk)).orElseGet(() -> advice(walk, cleared)));
  }

  /** An earlier failure is only named, since its sentence describes a state that has passed. */
  private static Optional<String> latestFailure(List<Step> taken) {
    for (int number = taken.size(); number > 0; number--) {
      List<Failure> failures = taken.get(number - 1).failures();
      if (!failures.isEmpty()) {
        return Optional.of(
            number == taken.size()
                ? failures.stream().map(Failure::words).collect(joining(" "))
                : failures.get(0).kind().title() + " at step " + number + ".");
      }
    }
    return Optional.empty();
  }

  private static String advice(Walk walk, boolean cleared) {
    if (walk.scheduler().runnable(walk.state()).isEmpty()) {
      return "Both threads have ended, and nothing went wrong in this order.";
    } else if (!walk.ahead().isEmpty()) {
      return ahead(walk).strip();
    } else if (cleared || (walk.isRight() && !walk.taken().isEmpty())) {
      return (walk.taken().isEmpty() ? "" : "Nothing has gone wrong. ") + walk.lab().lesson();
    }
    return "Run a line of either thread with A or R, or press F to try every order.";
  }

  private static String ahead(Walk walk) {
    int steps = walk.ahead().size();
    return steps == 0 ? "" : " Press Next to go on: " + Figures.count(steps, "step") + " to go.";
  }
}
