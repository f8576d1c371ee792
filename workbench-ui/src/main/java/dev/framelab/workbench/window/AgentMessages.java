package dev.framelab.workbench.window;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Run;
import dev.framelab.workbench.panels.LogPanel;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.LinkedText;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** What the Java agent has said in this run. In the log, the game's own output would bury it. */
final class AgentMessages extends HBox {
  private static final int MOST_SHOWN = 3;
  private static final int MOST_LETTERS = 400;

  AgentMessages(Session session, ObservableValue<Boolean> hidden) {
    setId("agent-messages");
    getStyleClass().addAll("banner-card", "messages");
    ObservableValue<String> said = session.analysis().map(now -> summary(now.run()));
    SimpleStringProperty dismissed = new SimpleStringProperty("");
    LinkedText text = new LinkedText();
    text.setText(said.getValue());
    said.addListener((property, was, is) -> text.setText(is));
    HBox.setHgrow(text, Priority.ALWAYS);
    getChildren()
        .addAll(
            text, Widgets.button("agent-dismiss", "Dismiss", () -> dismissed.set(said.getValue())));
    Widgets.showWhile(
        this,
        Bindings.createBooleanBinding(
            () ->
                !hidden.getValue()
                    && !said.getValue().isEmpty()
                    && !said.getValue().equals(dismissed.get()),
            hidden,
            said,
            dismissed));
  }

  /** Without a stream, the agent can only print what it has to say. */
  private static String summary(Run run) {
    Stream<String> printed =
        run.log().stream()
            .map(LogLine::text)
            .filter(line -> line.startsWith(LogPanel.AGENT_PREFIX))
            .map(line -> line.substring(LogPanel.AGENT_PREFIX.length()));
    List<String> said = Stream.concat(run.notes().stream(), printed).distinct().toList();
    int more = said.size() - MOST_SHOWN;
    return said.stream()
            .limit(MOST_SHOWN)
            .map(one -> Figures.cut(one, MOST_LETTERS))
            .collect(joining("\n"))
        + (more > 0 ? "\nThe log has " + Figures.count(more) + " more." : "");
  }
}
