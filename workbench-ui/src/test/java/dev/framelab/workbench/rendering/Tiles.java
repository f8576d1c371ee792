package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Asset;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Material;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.engine.scene.Camera;
import dev.framelab.engine.scene.GameObject;
import dev.framelab.probes.run.model.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** A game that draws up to 16 tiles in reading order, each with the pixels that it should have. */
final class Tiles implements Game {
  static final int SIDE = Film.SIDE / 4;
  static final int WHITE = 0xFFFFFFFF;
  static final int BACKGROUND = 0x336699;

  /** A pixel that is only held against the other back end's. */
  static final int ANY = 1 << 24;

  /** Fills a tile, and faces the camera. The top left corner is first, and the top right last. */
  static final MeshData SQUARE =
      MeshData.of(new float[] {-1, 1, 0, -1, -1, 0, 1, -1, 0, 1, 1, 0}, 0, 1, 2, 0, 2, 3);

  /** What is expected at a place in a tile, from (0, 0) at the top left to (1, 1). */
  interface Shade {
    int rgb(double x, double y);
  }

  private record Tile(String name, BiConsumer<Graphics, Matrix4f> submit, Shade expected) {}

  private final Settings settings;
  private final Consumer<Tiles> script;
  private final List<Asset> assets = new ArrayList<>();
  private final List<Tile> tiles = new ArrayList<>();
  private Camera camera;

  private Tiles(Settings settings, Consumer<Tiles> script) {
    this.settings = settings;
    this.script = script;
  }

  static void assertDrawn(List<GraphicsApi> apis, Settings settings, Consumer<Tiles> script) {
    assertDrawn(apis, settings, script, (backend, frame, picture) -> {});
  }

  /**
   * Draws the script's tiles on each back end, in order and batched. All the pictures must be as
   * expected and like each other, and nothing may be left. The second frame is the one that is
   * judged, since it inherits whatever the first left bound.
   */
  static void assertDrawn(
      List<GraphicsApi> apis, Settings settings, Consumer<Tiles> script, Film.Viewer inspector) {
    List<Picture> inOrder = new ArrayList<>();
    for (GraphicsApi api : apis) {
      Picture picture = new Tiles(settings, script).film(api, Conductor.NONE, inspector);
      Picture batched = new Tiles(settings, script).film(api, Conductor.BATCHING, inspector);
      assertThat(batched.argb()).as("batched, on %s", api).isEqualTo(picture.argb());
      inOrder.add(picture);
    }
    for (Picture other : inOrder.subList(1, inOrder.size())) {
      BothBackEnds.assertAlike("tiles", List.of(inOrder.get(0)), List.of(other));
    }
  }

  /** A square whose texture coordinates run between these two numbers, across and down. */
  static MeshData mapped(float from, float to) {
    return SQUARE.withTextureCoordinates(from, from, from, to, to, to, to, from);
  }

  static Shade flat(int rgb) {
    return (x, y) -> rgb & 0xFFFFFF;
  }

  /** Makes a colour from a function that is given each channel's place in {@code 0xRRGGBB}. */
  static int channels(IntToDoubleFunction level) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      rgb |= (int) Math.round(255 * level.applyAsDouble(shift)) << shift;
    }
    return rgb;
  }

  /** One channel of a colour, from 0 to 1. Alpha's place is 24. */
  static double level(int argb, int shift) {
    return (argb >> shift & 255) / 255.0;
  }

  /** A colour over the background, by an alpha from 0 to 1. */
  static int blended(int rgb, double alpha) {
    return channels(c -> alpha * level(rgb, c) + (1 - alpha) * level(BACKGROUND, c));
  }

  Mesh mesh(MeshData data) {
    return kept(Assets.loadMesh("mesh", data));
  }

  Texture texture(TextureData data) {
    return kept(Assets.loadTexture("texture", data));
  }

  Effect effect(Shader vertex, Shader fragment, RenderState... states) {
    return kept(Assets.loadEffect("effect", vertex, fragment, states));
  }

  /** An effect whose draws a batch may reorder. */
  Effect opaque(Shader fragment) {
    return effect(
        Shader.MATERIAL_VERTEX, fragment, RenderState.DEPTH_TEST, RenderState.DEPTH_WRITE);
  }

  Material material(MaterialData data) {
    return kept(Assets.loadMaterial("material", data));
  }

  /** Gives the game a camera, and carries the tiles along in front of it. */
  Camera camera() {
    camera = new Camera(90, 0.1f, 10);
    return camera;
  }

  void add(String name, Mesh mesh, Effect effect, Shade expected) {
    add(name, mesh, effect, new Matrix4f(), WHITE, expected);
  }

  void add(String name, Mesh mesh, Effect effect, Matrix4fc local, int tint, Shade expected) {
    tiles.add(
        new Tile(
            name,
            (graphics, place) -> graphics.submit(mesh, effect, place.mul(local), tint),
            expected));
  }

  /** The object is moved to the tile's centre. A tile is half a unit wide. */
  void add(String name, GameObject object, Shade expected) {
    tiles.add(
        new Tile(
            name,
            (graphics, place) -> {
              place.getTranslation(object.body().position());
              graphics.submit(object);
            },
            expected));
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public void initialise(Application application) {
    script.accept(this);
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submitClearColour(0.2f, 0.4f, 0.6f);
    Matrix4f sheet = new Matrix4f();
    if (camera != null) {
      graphics.submitCamera(camera);
      camera.body().predict(0, sheet).translate(0, 0, -1);
    }
    for (int i = 0; i < tiles.size(); i++) {
      Matrix4f place = new Matrix4f(sheet).scale(0.25f);
      place.translate(i % 4 * 2 - 3f, 3f - Math.floorDiv(i, 4) * 2, 0);
      tiles.get(i).submit().accept(graphics, place);
    }
  }

  @Override
  public void cleanUp() {
    assets.forEach(Asset::release);
  }

  private <T extends Asset> T kept(T asset) {
    assets.add(asset);
    return asset;
  }

  private Picture film(GraphicsApi api, Conductor conductor, Film.Viewer inspector) {
    List<Picture> pictures = new ArrayList<>();
    Outcome outcome =
        Film.run(
            api,
            this,
            new RunOptions(false, true, false, 2, frame -> 0, conductor),
            (backend, frame, picture) -> {
              pictures.add(picture.get());
              inspector.shown(backend, frame, picture);
            });
    assertThat(outcome).isEqualTo(new Outcome(null, true, 0, 0));
    assertThat(assets).extracting(Asset::references).containsOnly(0);
    List<String> wrong = new ArrayList<>();
    for (int i = 0; i < tiles.size(); i++) {
      wrongPixels(pictures.get(1), i).stream().limit(1).forEach(wrong::add);
    }
    assertThat(wrong).as("%s, %s", api, conductor.batches() ? "batched" : "in order").isEmpty();
    return pictures.get(1);
  }

  private List<String> wrongPixels(Picture picture, int index) {
    Tile tile = tiles.get(index);
    List<String> wrong = new ArrayList<>();
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        int expected = tile.expected().rgb((x + 0.5) / SIDE, (y + 0.5) / SIDE);
        int actual = picture.rgb(index % 4 * SIDE + x, index / 4 * SIDE + y);
        if (expected != ANY && !BothBackEnds.alike(actual, expected)) {
          wrong.add(
              "%s: (%s, %s) is %06x, not %06x".formatted(tile.name(), x, y, actual, expected));
        }
      }
    }
    return wrong;
  }
}
