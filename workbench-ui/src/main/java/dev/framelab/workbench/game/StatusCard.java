package dev.framelab.workbench.game;

import atlantafx.base.theme.Styles;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.workbench.session.RunStatus;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Widgets;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Says over the picture what has happened to the game, and offers a restart. */
final class StatusCard extends VBox {
  private final Label headline = Widgets.named("status-headline", Widgets.paragraph("", "strong"));
  private final TextArea detail = Widgets.named("status-detail", new TextArea());
  private final Button restart;

  StatusCard(Session session) {
    setId("status-card");
    detail.setEditable(false);
    detail.setWrapText(true);
    restart = Widgets.button("card-restart", "Restart", session::restart);
    restart.getStyleClass().add(Styles.ACCENT);
    HBox top = Widgets.row(10, headline, Widgets.spacer(), restart);
    getChildren().addAll(top, detail);
    setMaxHeight(USE_PREF_SIZE);
    session.status().addListener((property, was, status) -> show(status));
    show(session.status().get());
  }

  private void show(RunStatus status) {
    setVisible(!status.headline().isEmpty());
    getStyleClass().setAll("status-card", status.kind().name().toLowerCase(Locale.ROOT));
    headline.setText(Figures.cut(status.headline(), 300));
    if (!detail.getText().equals(status.detail().replace("\r", ""))) {
      detail.setText(status.detail());
      detail.setPrefRowCount((int) Math.min(8, status.detail().lines().count() + 2));
    }
    Widgets.show(detail, !status.detail().isEmpty());
    Widgets.show(
        restart,
        status.kind() == RunStatus.Kind.STALLED
            || (status.isOver() && status.kind() != RunStatus.Kind.CAPTURE));
  }
}
