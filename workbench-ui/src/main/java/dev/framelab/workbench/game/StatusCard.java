package dev.framelab.workbench.game;

import atlantafx.base.theme.Styles;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.workbench.session.RunStatus;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Exports;
import dev.framelab.workbench.widgets.LinkedText;
import dev.framelab.workbench.widgets.Widgets;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Says over the picture what has happened to the game, and offers a restart. */
final class StatusCard extends VBox {
  private static final int MOST_ROWS = 8;

  private final LinkedText headline = Widgets.named("status-headline", new LinkedText("strong"));
  private final LinkedText detail =
      Widgets.named("status-detail", new LinkedText("listing", "padded"));
  private final ScrollPane scroller = Widgets.scrolling(detail);
  private final Button copy;
  private final Button restart;

  StatusCard(Session session) {
    setId("status-card");
    copy = Widgets.button("card-copy", "Copy", () -> copy(session.status().get()));
    restart = Widgets.button("card-restart", "Restart", session::restart);
    restart.getStyleClass().add(Styles.ACCENT);
    HBox top = Widgets.row(10, headline, Widgets.spacer(), copy, restart);
    top.setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(top, scroller);
    setMaxHeight(USE_PREF_SIZE);
    session.status().addListener((property, was, status) -> show(status));
    show(session.status().get());
  }

  private void show(RunStatus status) {
    setVisible(!status.headline().isEmpty());
    getStyleClass().setAll("status-card", status.kind().name().toLowerCase(Locale.ROOT));
    headline.setText(Figures.cut(status.headline(), 300));
    detail.setText(status.detail());
    // Two spare rows are for lines that wrap. More would hide too much of the picture.
    long rows = Math.min(MOST_ROWS, status.detail().lines().count() + 2);
    scroller.setStyle("-fx-pref-height: " + (1.1 * rows + 1) + "em;");
    Widgets.show(scroller, !status.detail().isEmpty());
    Widgets.show(copy, !status.detail().isEmpty());
    Widgets.show(
        restart,
        status.kind() == RunStatus.Kind.STALLED
            || (status.isOver() && status.kind() != RunStatus.Kind.CAPTURE));
  }

  private void copy(RunStatus status) {
    Exports.copyText(this, status.headline() + "\n" + status.detail());
  }
}
