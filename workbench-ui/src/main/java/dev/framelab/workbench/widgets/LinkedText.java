package dev.framelab.workbench.widgets;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A paragraph in which each {@link Site} is a link to its code. */
public final class LinkedText extends TextFlow {
  private String text = "";

  /** It takes a label's styles, such as "muted", "strong" and "listing". */
  public LinkedText(String... styles) {
    getStyleClass().add("linked-text");
    getStyleClass().addAll(styles);
    setAccessibleRole(AccessibleRole.PARENT);
    setMinWidth(0);
    setMinHeight(USE_PREF_SIZE);
  }

  public String getText() {
    return text;
  }

  public void setText(String next) {
    if (!next.equals(text)) {
      text = next;
      Links.fill(getChildren(), next.replace("\r", ""), "", LinkedText::words);
    }
  }

  private static Node words() {
    Text words = new Text();
    words.getStyleClass().add("words");
    return words;
  }
}
