package dev.framelab.workbench.widgets;

import dev.framelab.probes.markup.Table;
import dev.framelab.probes.markup.Templates;
import dev.framelab.probes.writeup.PlainTables;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/**
 * Lets the user take a node out of the window: a table to the clipboard, a picture to the clipboard
 * or a PNG file. The node gets a context menu and a place in the Tab order. While it has the focus,
 * Ctrl+C copies it, Ctrl+Shift+P saves it and Shift+F10 opens the menu.
 */
public final class Exports {
  private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");
  private static final KeyCombination SAVE = KeyCombination.valueOf("Shortcut+Shift+P");

  private record TableOffer(Supplier<Table> table) {}

  private record PictureOffer(Node node, Supplier<Image> image) {}

  private Exports() {}

  /** The table is asked for when it is copied. */
  public static <N extends Node> N table(N node, Supplier<Table> table) {
    return offer(node, new TableOffer(table));
  }

  /** A table that is a grid of labels, with its headings in the first row. */
  public static GridPane grid(GridPane grid) {
    return table(grid, () -> GridText.of(grid));
  }

  /** As the node looks. The file is named after the nearest id at or above it. */
  public static <N extends Node> N picture(N node) {
    return picture(node, () -> Pngs.snapshot(node));
  }

  /** For a node that has better pixels than those on the screen. */
  public static <N extends Node> N picture(N node, Supplier<Image> image) {
    return offer(node, new PictureOffer(node, image));
  }

  /** Copies the table at or above a node: with tabs for a spreadsheet, and as HTML for a page. */
  public static void copyTable(Node node) {
    find(node, TableOffer.class)
        .map(offer -> offer.table().get())
        .ifPresent(
            table -> {
              String html = Templates.render(Table.class, "table.html", table);
              Clipboard.getSystemClipboard()
                  .setContent(
                      Map.of(
                          DataFormat.PLAIN_TEXT, PlainTables.tabs(table), DataFormat.HTML, html));
              Toast.show(node, "Copied the table");
            });
  }

  public static void copyText(Node from, String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    Toast.show(from, "Copied");
  }

  /** Asks where to save the picture at or above a node. */
  public static void savePicture(Node node) {
    find(node, PictureOffer.class).ifPresent(offer -> Pngs.save(offer.node(), offer.image().get()));
  }

  private static void copyPicture(Node node) {
    find(node, PictureOffer.class)
        .ifPresent(
            offer -> {
              Clipboard.getSystemClipboard()
                  .setContent(Map.of(DataFormat.IMAGE, offer.image().get()));
              Toast.show(offer.node(), "Copied the picture");
            });
  }

  private static <N extends Node> N offer(N node, Object offer) {
    node.getProperties().put(offer.getClass(), offer);
    if (node.getProperties().put(Exports.class, true) == null) {
      node.setFocusTraversable(true);
      if (!(node instanceof Control)) {
        node.getStyleClass().add("exportable");
        node.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> focusIfNearest(node, event));
      }
      node.addEventHandler(
          ContextMenuEvent.CONTEXT_MENU_REQUESTED,
          event -> {
            showMenu(node, event.getScreenX(), event.getScreenY());
            event.consume();
          });
      node.sceneProperty().addListener((property, was, scene) -> addShortcuts(scene));
      addShortcuts(node.getScene());
    }
    return node;
  }

  /** A click gives a plain node the keyboard, as it does a control. */
  private static void focusIfNearest(Node node, MouseEvent event) {
    Stream.iterate(event.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
        .filter(Node::isFocusTraversable)
        .findFirst()
        .filter(node::equals)
        .ifPresent(nearest -> Platform.runLater(nearest::requestFocus));
  }

  /** As the scene's accelerators, which are kept from a game that uses the same letters. */
  private static void addShortcuts(@Nullable Scene scene) {
    if (scene == null || scene.getAccelerators().containsKey(SAVE)) {
      return;
    }
    Supplier<Optional<Node>> focused = () -> Optional.ofNullable(scene.getFocusOwner());
    Runnable menu = () -> focused.get().ifPresent(Exports::showMenuOver);
    Map.<KeyCombination, Runnable>of(
            COPY,
            () -> focused.get().ifPresent(Exports::copy),
            SAVE,
            () -> focused.get().ifPresent(Exports::savePicture),
            KeyCombination.valueOf("Shift+F10"),
            menu,
            KeyCombination.valueOf("Context Menu"),
            menu)
        .forEach(scene.getAccelerators()::putIfAbsent);
  }

  private static void copy(Node node) {
    if (find(node, TableOffer.class).isPresent()) {
      copyTable(node);
    } else {
      copyPicture(node);
    }
  }

  private static void showMenuOver(Node node) {
    Bounds place = node.localToScreen(node.getLayoutBounds());
    showMenu(node, place.getMinX() + 12, place.getMinY() + 12);
  }

  private static void showMenu(Node node, double x, double y) {
    // One for each scene: Windows sends a menu request as well as the key that made it.
    ContextMenu menu =
        (ContextMenu)
            node.getScene().getProperties().computeIfAbsent(Exports.class, k -> new ContextMenu());
    menu.hide();
    menu.getItems().clear();
    if (find(node, TableOffer.class).isPresent()) {
      menu.getItems().add(item("Copy table", COPY, () -> copyTable(node)));
    }
    if (find(node, PictureOffer.class).isPresent()) {
      KeyCombination keys = menu.getItems().isEmpty() ? COPY : null;
      menu.getItems().add(item("Copy picture", keys, () -> copyPicture(node)));
      menu.getItems().add(item("Save as PNG…", SAVE, () -> savePicture(node)));
    }
    menu.show(node.getScene().getWindow(), x, y);
  }

  private static MenuItem item(String text, @Nullable KeyCombination keys, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setAccelerator(keys);
    item.setOnAction(event -> action.run());
    return item;
  }

  private static <T> Optional<T> find(Node node, Class<T> kind) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent)
        .map(above -> above.getProperties().get(kind))
        .filter(kind::isInstance)
        .map(kind::cast)
        .findFirst();
  }
}
