package dev.framelab.workbench.widgets;

import java.util.List;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;

/** Fills a pane with a text: words, a link for a site, words, and so on. */
final class Links {
  /** Each link is a control, and a runaway stack trace would make thousands. */
  private static final int MOST = 200;

  private Links() {}

  /**
   * Nodes are used again, since a text's figures may change between a click's press and release.
   *
   * @param words makes a {@link Text} or a {@link Label}
   */
  static void fill(List<Node> nodes, String text, String className, Supplier<Node> words) {
    List<Site.Mention> mentions = Site.in(text, MOST);
    int count = 2 * mentions.size() + 1;
    nodes.subList(Math.min(count, nodes.size()), nodes.size()).clear();
    while (nodes.size() < count) {
      nodes.add(nodes.size() % 2 == 0 ? words.get() : link());
    }
    int done = 0;
    for (int i = 0; i < mentions.size(); i++) {
      Site.Mention mention = mentions.get(i);
      setWords(nodes.get(2 * i), text.substring(done, mention.start()));
      Hyperlink link = (Hyperlink) nodes.get(2 * i + 1);
      link.setText(text.substring(mention.start(), mention.end()));
      link.setOnAction(
          event -> {
            link.setVisited(false);
            link.fireEvent(new SiteEvent(mention.site().inClass(className)));
          });
      done = mention.end();
    }
    setWords(nodes.get(count - 1), text.substring(done));
  }

  private static void setWords(Node node, String words) {
    if (node instanceof Label label) {
      label.setText(words);
    } else {
      ((Text) node).setText(words);
    }
  }

  private static Hyperlink link() {
    Hyperlink link = Widgets.fixed(new Hyperlink());
    link.getStyleClass().add("site-link");
    link.setMnemonicParsing(false);
    link.setAccessibleHelp("Opens the code at this line");
    // What the link lies in may have a click of its own.
    link.addEventHandler(MouseEvent.MOUSE_CLICKED, Event::consume);
    return link;
  }
}
