package dev.framelab.workbench.panels;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Lanes;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.markup.Figures;
import dev.framelab.workbench.widgets.Drawing;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import javafx.util.Duration;

/** The two threads as lanes, over two recent frames. */
final class LanesView {
  private static final int FRAMES = 2;
  private static final Color INK = Color.web("#14181d");

  private final Drawing drawing;
  private final Tooltip tooltip = new Tooltip();
  private final Label caption = Widgets.label("", "muted", "small");
  private final CheckBox widened = new CheckBox("Widen short phases");
  private final VBox node;
  private final Look look;
  private List<FrameRecord> frames = List.of();
  private Lanes lanes = Lanes.of(frames, FRAMES, false);

  LanesView(Look look) {
    this.look = look;
    drawing = new Drawing(look, this::paint);
    drawing.minHeightProperty().bind(look.textSize().multiply(3.8));
    drawing.setAccessibleText("The phases of the application thread and the render thread");
    drawing.setOnMouseMoved(event -> tooltip.setText(describe(event.getX(), event.getY())));
    tooltip.setShowDelay(Duration.millis(150));
    Tooltip.install(drawing, tooltip);
    widened.setId("widen");
    widened.getStyleClass().add("small");
    widened.setMinWidth(Region.USE_PREF_SIZE);
    widened.setSelected(true);
    widened.setOnAction(event -> lay());
    HBox footer = new HBox(caption, Widgets.spacer(), widened);
    footer.setAlignment(Pos.CENTER_LEFT);
    node = new VBox(2, drawing, footer);
  }

  Node node() {
    return node;
  }

  /** It holds still under the pointer, so that a bar can be read. */
  void show(Analysis analysis) {
    if (!drawing.isHover()) {
      frames = analysis.newestFrames(FRAMES + 2);
    }
    lay();
  }

  private void lay() {
    lanes = Lanes.of(frames, FRAMES, widened.isSelected());
    caption.setText(
        lanes.bars().isEmpty()
            ? ""
            : "Two frames, %s ms. %s"
                .formatted(
                    Figures.decimal(lanes.milliseconds(), 1),
                    widened.isSelected() ? "The order is true, the widths are not." : "To scale."));
    drawing.repaint();
  }

  private double gutter() {
    return look.textSize().get() * 3.6;
  }

  private String describe(double x, double y) {
    double at = (x - gutter()) / (drawing.getWidth() - gutter());
    return lanes.bars().stream()
        .filter(bar -> bar.onApplicationThread() == (y < drawing.getHeight() / 2))
        .min(Comparator.comparingDouble(bar -> Math.max(bar.from() - at, at - bar.to())))
        .map(bar -> bar.description() + "\n" + bar.measure().meaning())
        .orElse("No frames yet.");
  }

  private void paint(GraphicsContext g, double width, double height) {
    double lane = Math.floor(height / 2) - 2;
    g.setFill(look.muted());
    g.fillText("app", 0, lane / 2);
    g.fillText("render", 0, height - lane / 2);
    g.setTextAlign(TextAlignment.CENTER);
    for (Lanes.Bar bar : lanes.bars()) {
      double x = Math.round(gutter() + bar.from() * (width - gutter() - 2));
      double length = Math.max(2, Math.round(gutter() + bar.to() * (width - gutter() - 2)) - x - 1);
      double y = bar.onApplicationThread() ? 0 : height - lane;
      boolean wait = bar.measure().colour().isEmpty();
      if (wait) {
        g.setStroke(look.faint());
        g.strokeRect(x + 0.5, y + 0.5, length - 1, lane - 1);
      } else {
        g.setFill(Color.web(bar.measure().colour()));
        g.fillRect(x, y, length, lane);
      }
      if (Drawing.textWidth(g, bar.label()) * 0.72 < length - 2) {
        g.setFill(wait ? look.muted() : INK);
        g.fillText(bar.label(), x + length / 2, y + lane / 2, length - 2);
      }
    }
  }
}
