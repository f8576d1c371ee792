package dev.framelab.workbench.widgets;

import dev.framelab.probes.common.markup.ByteMapView;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.sizes.ByteMap;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** Draws byte maps: as a strip of blocks, and as a list of offsets that can be copied. */
public final class ByteStrip {
  private ByteStrip() {}

  /** Several blocks of memory stand side by side, each as wide as its share. */
  public static Node of(List<ByteMap> maps) {
    List<ByteMapView.Block> blocks = ByteMapView.blocksOf(maps);
    Pane strip =
        new Pane() {
          @Override
          protected void layoutChildren() {
            double x = 0;
            for (int i = 0; i < blocks.size(); i++) {
              double next = x + blocks.get(i).share() * getWidth();
              Label label = (Label) getChildren().get(i);
              String digits = Long.toString(blocks.get(i).bytes());
              label.setText(
                  next - x >= digits.length() * label.getFont().getSize() * 0.66 + 2 ? digits : "");
              label.resizeRelocate(
                  Math.rint(x), 0, Math.max(1, Math.rint(next) - Math.rint(x) - 1), getHeight());
              x = next;
            }
          }
        };
    strip.getStyleClass().add("byte-strip");
    for (ByteMapView.Block block : blocks) {
      Label label = Widgets.label("", "bytes-" + block.style());
      Widgets.tip(
          label,
          "%s %s: %s bytes at offset %s"
              .formatted(block.name(), block.type(), block.bytes(), block.offset()));
      strip.getChildren().add(label);
    }
    return strip;
  }

  public static Node withMembers(ByteMap map) {
    ByteMapView view = ByteMapView.of(map);
    GridPane members = new GridPane();
    members.getStyleClass().add("members");
    members.addRow(
        0,
        figure("at", "muted"),
        figure("bytes", "muted"),
        Widgets.label(view.toScale() ? "" : "(not to scale)", "muted"));
    for (ByteMapView.Block block : view.blocks()) {
      Label name =
          Widgets.paragraph(
              (block.name() + (block.type().isEmpty() ? "" : ": " + block.type())), "value");
      name.setGraphic(Widgets.shape("swatch", "bytes-" + block.style()));
      members.addRow(
          members.getRowCount(),
          figure(Long.toString(block.offset()), "muted"),
          figure(Long.toString(block.bytes()), "value"),
          name);
    }
    VBox box =
        new VBox(
            3,
            Widgets.paragraph(view.title() + ", " + view.bytes() + " B", "small"),
            of(List.of(map)),
            members);
    box.setId("byte-map");
    return Exports.picture(Exports.table(box, () -> table(view)));
  }

  public static Node legend() {
    return legend("header", "member", "padding");
  }

  public static Node legend(String... kinds) {
    HBox legend = new HBox(10);
    for (String kind : kinds) {
      Label label = Widgets.label(kind, "muted", "small");
      label.setGraphic(
          Widgets.shape("swatch", "bytes-" + (kind.equals("member") ? "member0" : kind)));
      legend.getChildren().add(label);
    }
    return legend;
  }

  private static Table table(ByteMapView view) {
    Stream<List<String>> rows =
        view.blocks().stream()
            .map(b -> List.of("" + b.offset(), "" + b.bytes(), b.name(), b.type()));
    return Table.of(List.of(">Offset", ">Bytes", "Member", "Type"), rows.toList());
  }

  private static Label figure(String text, String style) {
    Label label = Widgets.figure(text, style);
    GridPane.setValignment(label, VPos.TOP);
    return label;
  }
}
