package dev.framelab.workbench.window;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.source.Source;
import dev.framelab.workbench.panels.LogPanel;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.LinkedText;
import dev.framelab.workbench.widgets.Widgets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** What the Java agent has said in this run. In the log, the game's own output would bury it. */
final class AgentMessages extends HBox {
  private static final int MOST_SHOWN = 3;

  private final Set<String> said = new LinkedHashSet<>();
  private final LinkedText text = new LinkedText();
  private Optional<Source> source = Optional.empty();
  private long linesRead;

  AgentMessages(Session session, ObservableValue<Boolean> hidden) {
    setId("agent-messages");
    getStyleClass().addAll("banner-card", "messages");
    BooleanProperty news = new SimpleBooleanProperty();
    HBox.setHgrow(text, Priority.ALWAYS);
    getChildren().addAll(text, Widgets.button("agent-dismiss", "Dismiss", () -> news.set(false)));
    Widgets.showWhile(this, hidden.flatMap(is -> news.map(any -> any && !is)));
    session
        .analysis()
        .addListener(
            (property, was, is) -> {
              if (!session.source().equals(source)) {
                source = session.source();
                said.clear();
                linesRead = 0;
                news.set(false);
              }
              int before = said.size();
              read(is.run());
              if (said.size() != before) {
                text.setText(summary());
                news.set(true);
              }
            });
  }

  private void read(Run run) {
    List<LogLine> log = run.log();
    long total = log.size() + run.omitted().lines();
    int unread = (int) Math.min(log.size(), Math.max(0, total - linesRead));
    log.subList(log.size() - unread, log.size()).stream()
        .flatMap(line -> LogPanel.agentMessage(line, run.outline()).stream())
        .forEach(said::add);
    linesRead = total;
  }

  private String summary() {
    int more = said.size() - MOST_SHOWN;
    return said.stream().limit(MOST_SHOWN).map(one -> Figures.cut(one, 400)).collect(joining("\n"))
        + (more > 0 ? "\nThe log has " + Figures.count(more) + " more." : "");
  }
}
