package dev.framelab.workbench.handoff.view;

import dev.framelab.workbench.handoff.Image;
import dev.framelab.workbench.handoff.Scheduler;
import dev.framelab.workbench.handoff.Side;
import dev.framelab.workbench.handoff.State;
import dev.framelab.workbench.handoff.Walk;
import dev.framelab.workbench.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One thread: its code with the next line marked, its variables, and what it waits for. */
final class CodeCard {
  private final Side side;
  private final VBox lines = new VBox();
  private final Label status = Widgets.paragraph("", "status");
  private final Label variables = Widgets.paragraph("", "muted");
  private final VBox node;

  CodeCard(Side side, Button run) {
    this.side = side;
    VBox.setVgrow(lines, Priority.ALWAYS);
    FlowPane heading = new FlowPane(Widgets.label(side.title(), "card-title"), run);
    heading.setPrefWrapLength(0);
    node = Widgets.named("handoff-" + style(side), new VBox(heading, lines, variables, status));
    node.getStyleClass().addAll("state-card", "thread", style(side));
  }

  Node node() {
    return node;
  }

  static String style(Side side) {
    return side.name().toLowerCase(Locale.ROOT);
  }

  /** Colour is not the only sign of a line that the versions do not share: it has a word too. */
  static Node source(String code, Walk walk, boolean differs) {
    HBox line = Widgets.row(8, Widgets.paragraph(code, "source"));
    if (differs) {
      String word = walk.isRight() ? "right" : "wrong";
      line.getChildren().add(Widgets.fixed(Widgets.label(word, "tag")));
      line.getChildren().forEach(part -> set(part, word, true));
    }
    return line;
  }

  static void set(Node node, String pseudoClass, boolean on) {
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
  }

  void show(Walk walk) {
    Scheduler scheduler = walk.scheduler();
    State state = walk.state();
    int next = scheduler.nextLine(state, side).orElse(-1);
    Optional<String> wait = scheduler.waitsFor(state, side);
    List<String> listing = scheduler.program().listing(side);
    lines.getChildren().clear();
    for (int i = 0; i < listing.size(); i++) {
      Node text = source(listing.get(i), walk, walk.lab().differs(side, i));
      HBox line =
          Widgets.row(
              4, Widgets.shape("icon", wait.isPresent() ? "pause-icon" : "play-icon"), text);
      line.getChildren().get(0).setVisible(i == next);
      line.getStyleClass().add(i == next ? "next-line" : "other-line");
      lines.getChildren().add(line);
    }
    set(node, "blocked", wait.isPresent());
    status.setText(
        wait.map(what -> "Blocked: it waits for " + what + ".")
            .orElse(next < 0 ? "It has ended." : "Ready."));
    variables.setText(variables(scheduler, state));
  }

  private String variables(Scheduler scheduler, State state) {
    int turn = scheduler.turn(state, side);
    List<String> values = new ArrayList<>();
    Image meant = scheduler.program().meant().get(turn);
    if (side == Side.APPLICATION) {
      values.add("sky = " + meant.sky());
      values.add("mesh = " + meant.meshes().get(0));
    }
    State.Locals locals = state.locals(side);
    if (locals.frame() != State.UNSET) {
      values.add("frame = " + State.name(locals.frame()));
    }
    if (locals.n() != State.UNSET) {
      values.add("n = " + locals.n());
    }
    return "Picture " + (turn + 1) + (values.isEmpty() ? "" : ": ") + String.join(", ", values);
  }
}
