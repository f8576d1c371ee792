package dev.framelab.workbench.window;

import static java.util.Objects.requireNonNull;

import dev.framelab.workbench.game.GamePanel;
import dev.framelab.workbench.memorylab.MemoryLab;
import dev.framelab.workbench.panels.FindingsPanel;
import dev.framelab.workbench.panels.LogPanel;
import dev.framelab.workbench.panels.MemoryPanel;
import dev.framelab.workbench.panels.PairsPanel;
import dev.framelab.workbench.panels.Panel;
import dev.framelab.workbench.panels.ReferencesPanel;
import dev.framelab.workbench.panels.TimingPanel;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Look;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Arranges the panels: all together, or one of them maximised. */
final class Workspace extends StackPane {
  private final Map<PanelFrame, StackPane> homes = new LinkedHashMap<>();
  private final BooleanProperty logShown = new SimpleBooleanProperty();
  private final SplitPane all;
  private final Session session;
  private @Nullable PanelFrame maximised;

  Workspace(Session session, Look look, GamePanel game, MemoryLab lab) {
    this.session = session;
    Node picture = home("game", game);
    Node references = home("references", new ReferencesPanel(session, look));
    Node pairs = home("pairs", new PairsPanel(session, look));
    Node timing = home("timing", new TimingPanel(look));
    Node memory = home("memory", new MemoryPanel(session, lab));
    SplitPane left = new ProportionalSplit(Orientation.VERTICAL, List.of(picture, memory), 0.6);
    SplitPane right =
        new ProportionalSplit(
            Orientation.VERTICAL, List.of(references, pairs, timing), 0.275, 0.485);
    SplitPane drawer =
        new ProportionalSplit(
            Orientation.HORIZONTAL,
            List.of(home("log", new LogPanel()), home("findings", new FindingsPanel())),
            0.6);
    all =
        new ProportionalSplit(
            Orientation.VERTICAL,
            List.of(new ProportionalSplit(Orientation.HORIZONTAL, List.of(left, right), 0.42)),
            0.82);
    getChildren().add(all);
    logShown.addListener(
        (property, was, shown) -> {
          if (shown) {
            all.getItems().add(drawer);

          } else {
            all.getItems().remove(drawer);
          }
          refresh();
        });
    session.analysis().addListener((property, was, analysis) -> refresh());
    look.onChange(this::refresh);
  }

  List<PanelFrame> panels() {
    return List.copyOf(homes.keySet());
  }

  /** Whether the log and the findings are on show. */
  BooleanProperty logShown() {
    return logShown;
  }

  void refresh() {
    homes.keySet().forEach(frame -> frame.show(session.analysis().get()));
  }

  void toggleMaximised(PanelFrame frame) {
    boolean again = frame.equals(maximised);
    restore();
    if (!again) {
      maximised = frame;
      frame.setMaximised(true);
      getChildren().setAll(frame);
      refresh();
    }
  }

  void restore() {
    if (maximised != null) {
      maximised.setMaximised(false);
      getChildren().setAll(all);
      requireNonNull(homes.get(maximised)).getChildren().setAll(maximised);
      maximised = null;
      refresh();
    }
  }

  private Node home(String id, Panel panel) {
    PanelFrame frame = new PanelFrame(id, panel, this::toggleMaximised);
    StackPane home = new StackPane(frame);
    home.setMinSize(120, 30);
    homes.put(frame, home);
    return home;
  }
}
