package dev.framelab.workbench.widgets;

import dev.framelab.probes.common.markup.PlainTables;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.markup.Templates;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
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
  private static final String COPY = "Shortcut+C";
  private static final String SAVE = "Shortcut+Shift+P";

  private record TableOffer(Supplier<Table> table) {}

  private record PictureOffer(Node node, Supplier<Image> image) {}

  private Exports() {}

  /** Lets the user copy a node as a table. The supplier is called at each copy. */
  public static <N extends Node> N table(N node, Supplier<Table> table) {
    return offer(node, new TableOffer(table));
  }

  /** Lets the user copy a grid of labels as a table, with its first row as the headings. */
  public static GridPane grid(GridPane grid) {
    return table(grid, () -> GridText.of(grid));
  }

  /** Offers a snapshot of the node. A saved file is named after the nearest id at or above it. */
  public static <N extends Node> N picture(N node) {
    return picture(node, () -> Pngs.snapshot(node));
  }

  /** Offers the supplier's image instead of a snapshot, for when it is better than the screen's. */
  public static <N extends Node> N picture(N node, Supplier<Image> image) {
    return offer(node, new PictureOffer(node, image));
  }

  /** Copies the table at or above a node: with tabs for a spreadsheet, and as HTML for a page. */
  private static void copyTable(Node node) {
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
  private static void savePicture(Node node) {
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
    Widgets.upFrom(event.getPickResult().getIntersectedNode())
        .filter(Node::isFocusTraversable)
        .findFirst()
        .filter(node::equals)
        .ifPresent(nearest -> Platform.runLater(nearest::requestFocus));
  }

  /** The keys are the scene's accelerators, so that they do not also reach the game. */
  private static void addShortcuts(@Nullable Scene scene) {
    if (scene == null || scene.getAccelerators().containsKey(KeyCombination.valueOf(SAVE))) {
      return;
    }
    Supplier<Optional<Node>> focused = () -> Optional.ofNullable(scene.getFocusOwner());
    Runnable menu = () -> focused.get().ifPresent(Exports::showMenuOver);
    Map.<String, Runnable>of(
            COPY,
            () -> focused.get().ifPresent(Exports::copy),
            SAVE,
            () -> focused.get().ifPresent(Exports::savePicture),
            "Shift+F10",
            menu,
            "Context Menu",
            menu)
        .forEach(
            (keys, action) ->
                scene.getAccelerators().putIfAbsent(KeyCombination.valueOf(keys), action));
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
    // A scene reuses one menu: Windows sends both the key and a menu request, which would open two.
    ContextMenu menu =
        (ContextMenu)
            node.getScene().getProperties().computeIfAbsent(Exports.class, k -> new ContextMenu());
    menu.hide();
    menu.getItems().clear();
    if (find(node, TableOffer.class).isPresent()) {
      menu.getItems().add(Menus.item("Copy table", COPY, () -> copyTable(node)));
    }
    if (find(node, PictureOffer.class).isPresent()) {
      String keys = menu.getItems().isEmpty() ? COPY : "";
      menu.getItems().add(Menus.item("Copy picture", keys, () -> copyPicture(node)));
      menu.getItems().add(Menus.item("Save as PNG…", SAVE, () -> savePicture(node)));
    }
    menu.show(node.getScene().getWindow(), x, y);
  }

  private static <T> Optional<T> find(Node node, Class<T> kind) {
    return Widgets.upFrom(node)
        .map(above -> above.getProperties().get(kind))
        .filter(kind::isInstance)
        .map(kind::cast)
        .findFirst();
  }
}
