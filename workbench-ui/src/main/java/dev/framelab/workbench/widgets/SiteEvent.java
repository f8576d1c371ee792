package dev.framelab.workbench.widgets;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;

/** Asks to see the code at a site. Any node may fire it, and it bubbles up to the source pane. */
public final class SiteEvent extends Event {
  public static final EventType<SiteEvent> OPEN = new EventType<>(Event.ANY, "OPEN_SITE");

  private static final long serialVersionUID = 1;

  private final transient Site site;

  SiteEvent(Site site) {
    super(OPEN);
    this.site = site;
  }

  /** Opens the first site in a text. It does nothing if there is none. */
  public static void fire(Node from, String text) {
    fire(from, text, "");
  }

  /** The class's full name, or empty, tells two files of one name apart. */
  public static void fire(Node from, String text, String className) {
    Site.in(text, 1)
        .forEach(mention -> from.fireEvent(new SiteEvent(mention.site().inClass(className))));
  }

  public Site site() {
    return site;
  }
}
