package dev.framelab.workbench.window;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.workbench.panels.Panel;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** A panel under its title bar, with its help and a button that maximises it. */
final class PanelFrame extends VBox {
  private final Panel panel;
  private final HBox bar;
  private final HBox title = new HBox(2);
  private final Label summary = Widgets.label("", "muted");
  private final ToggleButton maximise = iconButton("maximise-icon", "Maximise or restore");

  PanelFrame(String id, Panel panel, Consumer<PanelFrame> onMaximise) {
    this.panel = panel;
    setId(id + "-panel");
    getStyleClass().add("panel");
    setMinSize(0, 0);
    title.getChildren().add(Widgets.label(panel.title(), "strong"));
    title.setMinWidth(USE_PREF_SIZE);
    title.setAlignment(Pos.CENTER_LEFT);
    summary.setId(id + "-summary");
    maximise.setId(id + "-maximise");
    maximise.setOnAction(event -> onMaximise.accept(this));

    Label help = Widgets.paragraph(panel.help(), "help");
    help.setMaxWidth(Double.MAX_VALUE);
    Widgets.show(help, false);
    ToggleButton ask = iconButton("", "What am I looking at?");
    ask.setId(id + "-help");
    ask.setOnAction(event -> Widgets.show(help, ask.isSelected()));

    bar = new HBox(title, summary, Widgets.spacer(), ask, maximise);
    bar.getStyleClass().add("title-bar");
    bar.setMinHeight(USE_PREF_SIZE);
    VBox.setVgrow(panel.content(), Priority.ALWAYS);
    getChildren().addAll(bar, help, panel.content());
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
  }

  String title() {
    return panel.title();
  }

  /** For panels that take turns in one place: their titles become tabs. */
  void showTabs(List<PanelFrame> group, Consumer<PanelFrame> onChoose) {
    title.getChildren().clear();
    // Away from the tabs, or it would look like one more.
    bar.getChildren().remove(summary);
    bar.getChildren().add(2, summary);
    summary.getStyleClass().add("small");
    for (PanelFrame other : group) {
      ToggleButton tab = new ToggleButton(other.title());
      tab.setId(other.getId() + "-tab");
      tab.getStyleClass().addAll("bar-button", "tab-button");
      tab.setSelected(equals(other));
      tab.setOnAction(
          event -> {
            tab.setSelected(equals(other));
            onChoose.accept(other);
          });
      title.getChildren().add(tab);
    }
  }

  void focusTab() {
    title.lookup("#" + getId() + "-tab").requestFocus();
  }

  void setMaximised(boolean maximised) {
    maximise.setSelected(maximised);
  }

  /** A panel that is not in the window does no work. */
  void show(Analysis analysis) {
    if (getScene() != null) {
      summary.setText(panel.show(analysis));
    }
  }

  private static ToggleButton iconButton(String icon, String purpose) {
    ToggleButton button =
        icon.isEmpty() ? new ToggleButton("?") : new ToggleButton("", Widgets.shape(icon));
    button.getStyleClass().add("bar-button");
    Widgets.tip(button, purpose);
    button.setAccessibleText(purpose);
    return button;
  }
}
