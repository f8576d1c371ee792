package dev.framelab.workbench.game;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.wire.Notice;
import dev.framelab.workbench.panels.Panel;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** The live picture, with the game's toggles below it. */
public final class GamePanel implements Panel {
  private final Viewport viewport;
  private final Toggles toggles;
  private final Label pending = Widgets.label("", "pending-note");
  private final PictureNote note;
  private final VBox content;
  private final Session session;

  public GamePanel(Session session) {
    this.session = session;
    viewport = new Viewport(session);
    toggles = new Toggles(session.keys());
    note = new PictureNote(session, viewport);
    toggles.disableProperty().bind(session.captureName().isNotEmpty());
    pending.setId("pending");
    StatusCard card = new StatusCard(session);
    StackPane picture = new StackPane(viewport, pending, note, card);
    StackPane.setAlignment(note, Pos.TOP_RIGHT);
    StackPane.setMargin(note, new Insets(8));
    StackPane.setAlignment(pending, Pos.TOP_LEFT);
    StackPane.setAlignment(card, Pos.BOTTOM_CENTER);
    StackPane.setMargin(pending, new Insets(8));
    StackPane.setMargin(card, new Insets(10));
    picture.setMinSize(0, 0);
    picture.setPrefSize(0, 0);
    VBox.setVgrow(picture, Priority.ALWAYS);
    content = new VBox(picture, toggles);
  }

  public void takeKeysFrom(Stage stage) {
    KeyRouter.install(stage, viewport, session);
  }

  public void focus() {
    viewport.requestFocus();
  }

  /** The picture and the toggles follow every pulse. */
  public void pulse() {
    viewport.update();
    note.update();
    long held = session.keys().mask() | session.ownWindow().keys();
    long read =
        session.status().get().isOver()
            ? held
            : session.engine().map(engine -> engine.capture().keysRead()).orElse(0L);
    // A past frame shows the keys that the game had read then.
    long then = session.view().get().lastFrame().map(FrameRecord::keysRead).orElse(0L);
    String unread = viewport.looksBack() ? toggles.update(then, then) : toggles.update(held, read);
    pending.setVisible(!unread.isEmpty());
    if (!unread.isEmpty()) {
      pending.setText("Pending: " + unread);
    }
  }

  @Override
  public String title() {
    return "Game";
  }

  @Override
  public String help() {
    return "The real engine, drawing in a JVM of its own. Hold a key, or click its toggle to latch it."
        + " The simulation reads input only when it steps, 15 times a second by default, so a change"
        + " is pending for a few frames first.";
  }

  @Override
  public Node content() {
    return content;
  }

  @Override
  public String show(Analysis analysis) {
    Notice.Started started = analysis.run().started();
    toggles.setControls(started == null ? List.of() : started.controls());
    return started == null ? "" : started.title();
  }
}
