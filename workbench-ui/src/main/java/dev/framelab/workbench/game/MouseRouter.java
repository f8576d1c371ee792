package dev.framelab.workbench.game;

import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.run.source.Source;
import dev.framelab.probes.sources.engine.EngineSource;
import dev.framelab.workbench.session.Session;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/**
 * Sends the mouse to the game while it is over the live picture, or in a drag that began there. A
 * right click opens the picture's menu instead, unless the running game reads that button.
 */
final class MouseRouter {
  private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
  private static final String RIGHT = "MouseRight";
  private static final Map<MouseButton, String> KEYS =
      Map.of(
          MouseButton.PRIMARY, "MouseLeft",
          MouseButton.SECONDARY, RIGHT,
          MouseButton.MIDDLE, "MouseMiddle");

  private final Viewport viewport;
  private final Session session;
  private final Set<String> held = new HashSet<>();
  private Command.Point sent = new Command.Point(0, 0, /* over= */ false);
  private @Nullable Source sentTo;
  private Point2D onScreen = Point2D.ZERO;
  private boolean gameTookRightClick;

  MouseRouter(Viewport viewport, Session session) {
    this.viewport = viewport;
    this.session = session;
    viewport.addEventHandler(MouseEvent.ANY, this::handle);
    viewport.addEventHandler(ScrollEvent.SCROLL, this::scroll);
    viewport.addEventFilter(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        event -> {
          if (gameTookRightClick && !event.isKeyboardTrigger()) {
            event.consume();
          }
        });
  }

  /** Called every pulse too, since a resize moves the picture under a mouse that is at rest. */
  void update() {
    Point2D place = viewport.placeInLivePicture(onScreen).orElse(null);
    boolean over =
        place != null
            && viewport.isHover()
            && Math.abs(place.getX()) <= 1
            && Math.abs(place.getY()) <= 1;
    Command.Point now =
        place != null && (over || !held.isEmpty())
            ? new Command.Point((float) place.getX(), (float) place.getY(), over)
            : new Command.Point(sent.x(), sent.y(), /* over= */ false);
    Source source = session.source().orElse(null);
    if (!now.equals(sent) || !Objects.equals(source, sentTo)) {
      sent = now;
      sentTo = source;
      session.send(now);
    }
  }

  private void handle(MouseEvent event) {
    onScreen = new Point2D(event.getScreenX(), event.getScreenY());
    update(); // The place goes first, so that a press is logged where it happened.
    String key = KEYS.get(event.getButton());
    if (key != null && event.getEventType() == MouseEvent.MOUSE_PRESSED) {
      press(key);
    } else if (key != null && event.getEventType() == MouseEvent.MOUSE_RELEASED) {
      held.remove(key);
      session.keys().setPressed(key, false);
    }
  }

  private void press(String key) {
    boolean forGame = sent.over() || !held.isEmpty();
    if (key.equals(RIGHT)) {
      forGame &= readsRightButton();
      gameTookRightClick = forGame;
    }
    if (forGame) {
      held.add(key);
      session.keys().setPressed(key, true);
    }
  }

  private boolean readsRightButton() {
    return !session.time().paused().get()
        && !session.status().get().isOver()
        && sentTo instanceof EngineSource engine
        && engine.usesButton(RIGHT);
  }

  private void scroll(ScrollEvent event) {
    // While Shift is held, the window system passes the wheel's turn on as a sideways one.
    boolean sideways = event.isShiftDown() && event.getDeltaY() == 0;
    double pixels = sideways ? event.getDeltaX() : event.getDeltaY();
    double pixelsInNotch = sideways ? event.getMultiplierX() : event.getMultiplierY();
    if (sent.over() && pixels != 0 && pixelsInNotch > 0) {
      // JavaFX has divided the turn by the screen's scale, except on macOS, which scales itself.
      double scale = MAC ? 1 : viewport.getScene().getWindow().getOutputScaleY();
      session.send(new Command.Scroll(pixels * scale / pixelsInNotch));
    }
  }
}
