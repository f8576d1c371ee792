package dev.framelab.workbench.rendering;

import static dev.framelab.workbench.rendering.Tiles.ANY;
import static dev.framelab.workbench.rendering.Tiles.blended;
import static dev.framelab.workbench.rendering.Tiles.channels;
import static dev.framelab.workbench.rendering.Tiles.flat;
import static dev.framelab.workbench.rendering.Tiles.level;
import static dev.framelab.workbench.rendering.Tiles.mapped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Material;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.assets.TextureData.Filter;
import dev.framelab.engine.assets.TextureData.Wrap;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.backend.Inspection;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.GpuMaterial;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.PackedMesh;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds textured squares against a sampler that is written out here. */
class TexturePixelsTest {
  private static final Settings SETTINGS = Settings.defaults().withTransforms();

  @TempDir Path folder;

  List<GraphicsApi> apis() {
    return List.of(GraphicsApi.OPENGL);
  }

  /** An image with its top row first, and how a GPU should read it. */
  private record Image(int width, int height, IntBinaryOperator pixels) {
    static Image noise(int width, int height) {
      int[] argb = new Random(width).ints((long) width * height).toArray();
      return new Image(width, height, (x, y) -> argb[y * width + x] | 0xFF000000);
    }

    int[] argb() {
      return IntStream.range(0, width * height).map(i -> at(i % width, i / width)).toArray();
    }

    TextureData data() {
      return TextureData.of(width, height, argb());
    }

    int at(int x, int y) {
      return pixels.applyAsInt(x, y);
    }

    int sample(double u, double v, Filter filter, Wrap wrap) {
      if (filter == Filter.NEAREST) {
        return wrapped(u * width, v * height, wrap) & 0xFFFFFF;
      }
      double x = u * width - 0.5;
      double y = v * height - 0.5;
      double right = x - Math.floor(x);
      double down = y - Math.floor(y);
      return channels(
          c ->
              (1 - right) * (1 - down) * level(wrapped(x, y, wrap), c)
                  + right * (1 - down) * level(wrapped(x + 1, y, wrap), c)
                  + (1 - right) * down * level(wrapped(x, y + 1, wrap), c)
                  + right * down * level(wrapped(x + 1, y + 1, wrap), c));
    }

    /** The mean of the square of pixels that has this place in it. */
    int mean(double u, double v, int side) {
      int left = (int) (u * width) / side * side;
      int top = (int) (v * height) / side * side;
      return channels(
          c ->
              IntStream.range(0, side * side)
                  .mapToDouble(i -> level(at(left + i % side, top + i / side), c))
                  .average()
                  .orElseThrow());
    }

    private int wrapped(double x, double y, Wrap wrap) {
      return at(
          wrapped((int) Math.floor(x), width, wrap), wrapped((int) Math.floor(y), height, wrap));
    }

    private static int wrapped(int index, int size, Wrap wrap) {
      return switch (wrap) {
        case REPEAT -> Math.floorMod(index, size);
        case CLAMP -> Math.max(0, Math.min(size - 1, index));
        case MIRROR ->
            Math.min(Math.floorMod(index, 2 * size), Math.floorMod(-1 - index, 2 * size));
      };
    }
  }

  private static Material showing(Tiles tiles, Effect effect, TextureData data) {
    return tiles.material(MaterialData.of(effect).withTextures(tiles.texture(data)));
  }

  private Path saved(Image image, String format) throws IOException {
    BufferedImage file =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_RGB);
    file.setRGB(0, 0, image.width(), image.height(), image.argb(), 0, image.width());
    Path path = folder.resolve("image." + format);
    assertThat(ImageIO.write(file, format, path.toFile())).isTrue();
    return path;
  }

  @Test
  void anImageIsUprightWhereverItCameFrom() throws IOException {
    Image noise = Image.noise(32, 16);
    // JPEG keeps only broad patches of colour, and blurs their edges.
    int[] corners = {0xFFC02020, 0xFF20C020, 0xFF2020C0, 0xFFC0C020};
    Image patches = new Image(64, 64, (x, y) -> corners[y / 32 * 2 + x / 32]);
    Path png = saved(noise, "png");
    Path jpeg = saved(patches, "jpg");
    Tiles.assertDrawn(
        apis(),
        SETTINGS,
        tiles -> {
          Effect effect = tiles.opaque(Shader.TEXTURED_FRAGMENT);
          Mesh square = tiles.mesh(mapped(0, 1));
          for (TextureData data : List.of(noise.data(), TextureData.file(png))) {
            tiles.add(
                data.name(),
                square,
                showing(tiles, effect, data.withFilter(Filter.NEAREST)),
                (x, y) -> noise.at((int) (32 * x), (int) (16 * y)) & 0xFFFFFF);
          }
          tiles.add(
              "JPEG",
              square,
              showing(tiles, effect, TextureData.file(jpeg)),
              (x, y) ->
                  Math.min(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.05
                      ? ANY
                      : patches.mean(x, y, 1));
        });
  }

  @Test
  void eachFilterAndWrapReadsAsPublishedWhateverTheSize() {
    Tiles.assertDrawn(
        apis(),
        SETTINGS,
        tiles -> {
          Effect effect = tiles.opaque(Shader.TEXTURED_FRAGMENT);
          Mesh square = tiles.mesh(mapped(-1, 2));
          for (Image image : List.of(Image.noise(4, 4), Image.noise(5, 3))) {
            for (Filter filter : Filter.values()) {
              for (Wrap wrap : Wrap.values()) {
                tiles.add(
                    "%s wide, %s, %s".formatted(image.width(), filter, wrap),
                    square,
                    showing(tiles, effect, image.data().withFilter(filter).withWrap(wrap)),
                    (x, y) -> image.sample(3 * x - 1, 3 * y - 1, filter, wrap));
              }
            }
          }
        });
  }

  @Test
  void aShrunkenTextureShowsTheMeanOfWhatEachPixelCovers() {
    Tiles.assertDrawn(
        apis(),
        SETTINGS,
        tiles -> {
          Effect effect = tiles.opaque(Shader.TEXTURED_FRAGMENT);
          Mesh square = tiles.mesh(mapped(0, 1));
          for (Filter filter : Filter.values()) {
            for (int shrink : new int[] {2, 4}) {
              Image noise = Image.noise(shrink * Tiles.SIDE, shrink * Tiles.SIDE);
              tiles.add(
                  filter + ", shrunk " + shrink + " times",
                  square,
                  showing(tiles, effect, noise.data().withFilter(filter)),
                  (x, y) -> noise.mean(x, y, shrink));
            }
          }
          Image small = Image.noise(8, 8);
          Material repeated = showing(tiles, effect, small.data().withWrap(Wrap.REPEAT));
          tiles.add(
              "the last level", tiles.mesh(mapped(0, 200)), repeated, flat(small.mean(0, 0, 8)));
          tiles.add("between two levels", tiles.mesh(mapped(0, 22)), repeated, (x, y) -> ANY);
          // Two slopes, which stay where they are only if odd sizes are halved properly.
          Image slopes =
              new Image(
                  301,
                  203,
                  (x, y) -> 0xFF000000 | ((255 * x + 128) / 301) << 16 | (255 * y + 128) / 203);
          tiles.add(
              "odd sizes",
              square,
              showing(tiles, effect, slopes.data().withWrap(Wrap.CLAMP)),
              (x, y) -> channels(c -> c == 16 ? x : c == 0 ? y : 0));
        });
  }

  @Test
  void alphaBlendsOnlyIfTheEffectSaysSoAndHiddenColoursStayHidden() {
    Image fading = new Image(4, 1, (x, y) -> (0x55 * x) << 24 | 0xFF8000);
    // Invisible green between columns of red, shrunk until the columns merge.
    Image fence = new Image(128, 128, (x, y) -> x % 2 == 0 ? 0xFFFF0000 : 0x0000FF00);
    Tiles.assertDrawn(
        apis(),
        SETTINGS,
        tiles -> {
          Effect blending =
              tiles.effect(
                  Shader.MATERIAL_VERTEX, Shader.TEXTURED_FRAGMENT, RenderState.ALPHA_BLENDING);
          Mesh square = tiles.mesh(mapped(0, 1));
          TextureData data = fading.data().withFilter(Filter.NEAREST);
          tiles.add(
              "blended",
              square,
              showing(tiles, blending, data),
              (x, y) -> blended(0xFF8000, Math.floor(4 * x) / 3));
          tiles.add(
              "opaque",
              square,
              showing(tiles, tiles.opaque(Shader.TEXTURED_FRAGMENT), data),
              flat(0xFF8000));
          tiles.add(
              "fence",
              square,
              showing(tiles, blending, fence.data()),
              flat(blended(0xFF0000, 0.5)));
        });
  }

  @Test
  void theInspectorReadsBackEveryLevelAndTheSurfaceAndDisturbsNothing() {
    Image image = Image.noise(13, 6);
    List<List<ByteBuffer>> readings = new ArrayList<>();
    List<PackedMesh> meshes = new ArrayList<>();
    Tiles.assertDrawn(
        apis(),
        SETTINGS,
        tiles ->
            tiles.add(
                "inspected",
                tiles.mesh(mapped(0, 1).withNormals(1, 2, 3, 1, 2, 3, 1, 2, 3, 4, 5, 6)),
                showing(
                    tiles,
                    tiles.opaque(Shader.TEXTURED_FRAGMENT),
                    image.data().withFilter(Filter.NEAREST)),
                (x, y) -> image.mean(x, y, 1)),
        (backend, frame, picture) -> {
          Inspection inspection = backend.inspection().orElseThrow();
          GpuTexture texture = ((GpuMaterial) frame.look(0)).textures().get(0);
          readings.add(
              IntStream.range(0, texture.levels())
                  .mapToObj(level -> inspection.read(texture, level))
                  .toList());
          meshes.add(inspection.read(frame.mesh(0)));
        });

    List<ByteBuffer> levels = readings.get(0);
    assertThat(readings).hasSize(4 * apis().size()).containsOnly(levels);
    assertThat(levels).extracting(level -> level.remaining() / 4).containsExactly(78, 18, 3, 1);
    ByteBuffer rgba = levels.get(0).order(ByteOrder.BIG_ENDIAN);
    assertThat(
            IntStream.range(0, 78).map(i -> Integer.rotateRight(rgba.getInt(4 * i), 8)).toArray())
        .isEqualTo(image.argb());

    PackedMesh mesh = meshes.get(0);
    assertThat(meshes).containsOnly(mesh);
    assertThat(mesh.vertexCount()).isEqualTo(4);
    int last = mesh.surfaceOffset() + 3 * PackedMesh.SURFACE_BYTES;
    assertThat(IntStream.range(0, 5).mapToObj(i -> mesh.bytes().getFloat(last + 4 * i)))
        .containsExactly(1f, 0f, 4f, 5f, 6f);
  }
}
