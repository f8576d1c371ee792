package dev.framelab.workbench.inspector;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.steering.Replay;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.workbench.widgets.Widgets;
import java.nio.ByteBuffer;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** A material's textures, each as it was read back from the GPU, with what is known of it. */
final class TexturePictures extends VBox {
  private static final int SIDE = Replay.Texture.MAX_SIDE;
  private static final int CHEQUER = 8;

  TexturePictures(List<Replay.Texture> textures, Analysis analysis) {
    super(8);
    setId("draw-textures");
    setPadding(new Insets(4, 0, 0, 0));
    for (int unit = 0; unit < textures.size(); unit++) {
      getChildren().add(row(unit, textures.get(unit), analysis));
    }
    if (textures.isEmpty()) {
      getChildren()
          .add(Widgets.paragraph("It has no textures, so its shaders read white.", "muted"));
    }
  }

  private static Node row(int unit, Replay.Texture texture, Analysis analysis) {
    LoadedAsset asset = analysis.asset(texture.asset()).map(AssetRow::asset).orElse(null);
    VBox words =
        new VBox(
            2,
            Widgets.paragraph(
                "Texture " + unit + (asset == null ? "" : ": " + asset.name()), "strong"));
    if (asset != null && asset.gpuBytes() != null) {
      String bytes = Figures.count(asset.gpuBytes(), "byte") + ", computed with all its levels";
      words.getChildren().addAll(Widgets.paragraph(asset.detail()), Widgets.paragraph(bytes));
    }
    String level =
        "Level %s is shown, %s × %s.".formatted(texture.level(), texture.width(), texture.height());
    words.getChildren().add(Widgets.paragraph(level, "muted", "small"));
    ImageView picture = Widgets.named("texture-" + unit, new ImageView(enlarged(texture)));
    picture.setAccessibleText("The picture of texture " + unit);
    StackPane frame = new StackPane(picture);
    frame.setMinWidth(SIDE);
    return new HBox(10, frame, words);
  }

  /** Each pixel becomes a sharp square, over a chequer that shows through where it is clear. */
  private static Image enlarged(Replay.Texture texture) {
    int scale = SIDE / Math.max(texture.width(), texture.height());
    WritableImage image = new WritableImage(texture.width() * scale, texture.height() * scale);
    ByteBuffer pixels = ByteBuffer.wrap(texture.rgba());
    for (int y = 0; y < texture.height() * scale; y++) {
      for (int x = 0; x < texture.width() * scale; x++) {
        int rgba = pixels.getInt(Integer.BYTES * (y / scale * texture.width() + x / scale));
        Color behind = Color.gray((x / CHEQUER + y / CHEQUER) % 2 == 0 ? 0.45 : 0.6);
        Color own = Color.rgb(rgba >>> 24, rgba >>> 16 & 0xFF, rgba >>> 8 & 0xFF);
        image.getPixelWriter().setColor(x, y, behind.interpolate(own, (rgba & 0xFF) / 255.0));
      }
    }
    return image;
  }
}
