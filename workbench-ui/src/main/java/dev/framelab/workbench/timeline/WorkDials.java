package dev.framelab.workbench.timeline;

import atlantafx.base.theme.Styles;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.session.TimeControl;
import dev.framelab.workbench.widgets.Widgets;
import javafx.beans.property.IntegerProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * Adds work to either thread, and runs the two in series, so that their overlap can be measured.
 */
final class WorkDials extends HBox {
  WorkDials(Session session) {
    getStyleClass().addAll("dials", "small");
    TimeControl time = session.time();
    getChildren().add(Widgets.fixed(Widgets.label("Add work to", "muted")));
    add("application-work", "app", "application", time.applicationWorkMs());
    add("render-work", "render", "render", time.renderWorkMs());
    CheckBox series = Widgets.checkBox("in-series", "In series");
    Widgets.tip(
        series, "Begin a frame only when the last has been released, as with one frame structure");
    series.selectedProperty().bindBidirectional(time.inSeries());
    getChildren().add(series);
    disableProperty().bind(session.ignores(Capability.DIALS));
    Widgets.showWhile(
        this, session.outline().map(run -> run.has(Capability.SWAP) && !run.isWatched()));
  }

  private void add(String id, String label, String thread, IntegerProperty millis) {
    Slider slider = new Slider(0, Dials.MAX_WORK_MS, 0);
    slider.setId(id);
    slider.getStyleClass().add(Styles.SMALL);
    slider.setBlockIncrement(1);
    slider.setMinWidth(50);
    slider.setAccessibleText("Milliseconds of work added to the " + thread + " thread");
    slider
        .valueProperty()
        .addListener((property, was, is) -> millis.set((int) Math.round(is.doubleValue())));
    millis.addListener((property, was, is) -> slider.setValue(is.intValue()));
    HBox.setHgrow(slider, Priority.ALWAYS);
    Label value = Widgets.label("", "dial-value");
    value.textProperty().bind(millis.asString().concat(" ms"));
    getChildren().addAll(Widgets.fixed(new Label(label)), slider, value);
  }
}
