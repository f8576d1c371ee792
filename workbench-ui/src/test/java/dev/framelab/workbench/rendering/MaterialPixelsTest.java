package dev.framelab.workbench.rendering;

import static dev.framelab.workbench.rendering.Tiles.ANY;
import static dev.framelab.workbench.rendering.Tiles.BACKGROUND;
import static dev.framelab.workbench.rendering.Tiles.SQUARE;
import static dev.framelab.workbench.rendering.Tiles.WHITE;
import static dev.framelab.workbench.rendering.Tiles.blended;
import static dev.framelab.workbench.rendering.Tiles.channels;
import static dev.framelab.workbench.rendering.Tiles.flat;
import static dev.framelab.workbench.rendering.Tiles.level;
import static dev.framelab.workbench.rendering.Tiles.mapped;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.assets.AssetException;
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
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.scene.GameObject;
import dev.framelab.workbench.rendering.Tiles.Shade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds materials, lighting, winding, tints and scale against pixels that are worked out here. */
class MaterialPixelsTest {
  private static final Settings PLACED = Settings.defaults().withTransforms();
  private static final Settings TINTED = Settings.defaults().withTints();
  private static final String FRAGMENT = "#include <framelab-material-fragment.glsl>\n";
  private static final int ORANGE = 0xFFF0A040;

  @TempDir Path folder;

  List<GraphicsApi> apis() {
    return List.of(GraphicsApi.OPENGL);
  }

  private Shader shader(String name, String text) throws IOException {
    return Shader.file(Files.writeString(folder.resolve(name), text));
  }

  private static int product(int... colours) {
    return channels(
        c -> IntStream.of(colours).mapToDouble(i -> level(i, c)).reduce(1, (a, b) -> a * b));
  }

  private static MeshData facing(Vector3f n) {
    return SQUARE.withNormals(n.x, n.y, n.z, n.x, n.y, n.z, n.x, n.y, n.z, n.x, n.y, n.z);
  }

  /** Only the middle is judged, since a square that is turned does not fill its tile. */
  private static Shade lit(Vector3f normal, Vector3f towardsLight) {
    double brightness = 0.3 + 0.7 * Math.max(0, normal.angleCos(towardsLight));
    int rgb = channels(c -> brightness * level(ORANGE, c));
    return (x, y) -> Math.hypot(x - 0.5, y - 0.5) < 0.05 ? rgb : ANY;
  }

  @Test
  void eachSlotReadsItsOwnTextureAndWhatIsNotSetIsWhite() throws IOException {
    Shader stripes =
        shader(
            "stripes.frag",
            FRAGMENT
                + """
                void main() {
                    vec2 beyond = vec2(1.25, 0.5);
                    vec4 left = vertexUv.x < 0.25 ? texture0(beyond) : texture1(beyond);
                    vec4 right = vertexUv.x < 0.75 ? texture2(beyond) : texture3(beyond);
                    fragmentColour = (vertexUv.x < 0.5 ? left : right) * materialColour;
                }
                """);
    int[] colours = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFF804020};
    Tiles.assertDrawn(
        apis(),
        PLACED,
        tiles -> {
          Effect effect = tiles.opaque(stripes);
          Mesh square = tiles.mesh(mapped(0, 1));
          // With another slot's wrap, each would be read at its black pixel.
          Texture[] textures = new Texture[4];
          for (int i = 0; i < 4; i++) {
            textures[i] =
                tiles.texture(
                    i % 2 == 0
                        ? TextureData.of(2, 1, colours[i], 0).withWrap(TextureData.Wrap.REPEAT)
                        : TextureData.of(2, 1, 0, colours[i]).withWrap(TextureData.Wrap.CLAMP));
          }
          MaterialData data = MaterialData.of(effect);
          Material four = tiles.material(data.withTextures(textures));
          Shade all = (x, y) -> product(colours[(int) (4 * x)]);
          tiles.add("four textures", square, four, all);
          tiles.add(
              "one texture, after four",
              square,
              tiles.material(data.withTextures(textures[3]).withColour(ORANGE)),
              (x, y) -> product(ORANGE, x < 0.25 ? colours[3] : WHITE));
          tiles.add("a bare effect, after a material", square, effect, flat(WHITE));
          tiles.add("four again", square, four, all);
          tiles.add("no texture", square, tiles.material(data.withColour(ORANGE)), flat(ORANGE));
        });
  }

  @Test
  void aGameWithNoMaterialStillReadsTheDefaults() {
    Tiles.assertDrawn(
        apis(),
        PLACED,
        tiles ->
            tiles.add(
                "bare",
                tiles.mesh(SQUARE.withColours(ORANGE, ORANGE, ORANGE, ORANGE)),
                tiles.opaque(Shader.LIT_FRAGMENT),
                flat(ORANGE)));
  }

  @Test
  void bothStagesReadAMaterialAndAPlainMeshReadsZeros() throws IOException {
    Shader vertex =
        shader(
            "a.vert",
            """
            #include <framelab-material-vertex.glsl>
            void main() {
                gl_Position = project(position);
                vertexColour = vec4(materialValues.zw, 0.0, 1.0) + vec4(normal + vec3(uv, 0.0), 0.0);
                localPosition = position;
                vertexUv = uv;
                worldNormal = normal;
            }
            """);
    Shader values =
        shader("a.frag", FRAGMENT + "void main() { fragmentColour = materialValues.wyxz; }");
    Tiles.assertDrawn(
        apis(),
        PLACED,
        tiles -> {
          Mesh plain = tiles.mesh(SQUARE);
          Effect inFragment = tiles.opaque(values);
          Effect inVertex = tiles.effect(vertex, Shader.STANDARD_FRAGMENT);
          for (Effect effect : List.of(inFragment, inVertex)) {
            Material material =
                tiles.material(MaterialData.of(effect).withValues(0.2f, 0.4f, 0.6f, 0.8f));
            tiles.add("values", plain, material, flat(effect == inVertex ? 0x99CC00 : 0xCC6633));
            tiles.add("no values", plain, tiles.material(MaterialData.of(effect)), flat(0));
            tiles.add("no material", plain, effect, flat(0));
          }
          Shade slopes = (x, y) -> channels(c -> c == 16 ? x : c == 8 ? y : 0);
          tiles.add("coordinates alone", tiles.mesh(mapped(0, 1)), inVertex, slopes);
          Mesh withNormals = tiles.mesh(facing(new Vector3f(0.2f, 0.4f, 0.8f)));
          tiles.add("normals alone", withNormals, inVertex, flat(0x3366CC));
          tiles.add("neither, after them", plain, inVertex, flat(0));
          Effect standard = tiles.effect(Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT);
          tiles.add("plain shaders", withNormals, standard, flat(WHITE));

          assertThatThrownBy(() -> tiles.effect(Shader.STANDARD_VERTEX, values))
              .isInstanceOf(AssetException.class)
              .hasMessageContainingAll("a.frag", "Shader.MATERIAL_VERTEX");
        });
  }

  @Test
  void theLightFallsOnASurfaceAsItIsTurnedAndStretched() {
    Vector3f light = new Vector3f(2, 3, 4);
    Vector3f normal = new Vector3f(1, -0.5f, 1);
    List<Matrix4f> transforms =
        List.of(
            new Matrix4f(),
            new Matrix4f().rotateY(0.8f),
            new Matrix4f().rotateX(-0.8f),
            new Matrix4f().rotateZ(2).scale(0.7f),
            new Matrix4f().scale(0.3f, 1, 1),
            new Matrix4f().scale(1, 0.3f, 2),
            new Matrix4f().rotateXYZ(0.3f, -0.5f, 1).scale(0.8f, 0.3f, 0.5f),
            new Matrix4f().scale(1, 1, -1));
    Tiles.assertDrawn(
        apis(),
        PLACED,
        tiles -> {
          Material material =
              tiles.material(
                  MaterialData.of(tiles.opaque(Shader.LIT_FRAGMENT))
                      .withColour(ORANGE)
                      .withValues(light.x, light.y, light.z, 0));
          Mesh slanted = tiles.mesh(facing(normal));
          for (Matrix4f local : transforms) {
            Vector3f turned =
                new Matrix3f(local).invert().transpose().transform(new Vector3f(normal));
            String name = "transform " + transforms.indexOf(local);
            tiles.add(name, slanted, material, local, WHITE, lit(turned, light));
          }
          tiles.add("towards it", tiles.mesh(facing(light)), material, flat(ORANGE));
          Mesh away = tiles.mesh(facing(light.negate(new Vector3f())));
          tiles.add("away", away, material, flat(channels(c -> 0.3 * level(ORANGE, c))));
          tiles.add("no normals", tiles.mesh(mapped(0, 1)), material, flat(ORANGE));
          tiles.add("no surface", tiles.mesh(SQUARE), material, flat(ORANGE));
        });
  }

  @Test
  void aLightThatIsNotGivenFollowsTheCameraAndOneThatIsStaysInTheWorld() {
    Quaternionf turn = new Quaternionf().rotateYXZ(2, -0.6f, 0.3f);
    Vector3f overTheShoulder = new Vector3f(-0.36f, 0.48f, 0.8f);
    Tiles.assertDrawn(
        apis(),
        PLACED,
        tiles -> {
          var body = tiles.camera().body();
          body.position().set(3, -2, 5);
          body.orientation().set(turn);
          MaterialData data = MaterialData.of(tiles.opaque(Shader.LIT_FRAGMENT)).withColour(ORANGE);
          Material following = tiles.material(data);
          Material fromAbove = tiles.material(data.withValues(0, 1, 0, 0));
          for (int axis = 0; axis < 6; axis++) {
            Vector3f seen = new Vector3f().setComponent(axis % 3, axis < 3 ? 1 : -1);
            Mesh mesh = tiles.mesh(facing(seen));
            tiles.add("following, " + seen, mesh, following, lit(seen, overTheShoulder));
            Vector3f inWorld = turn.transform(new Vector3f(seen));
            tiles.add("fixed, " + seen, mesh, fromAbove, lit(inWorld, new Vector3f(0, 1, 0)));
          }
        });
  }

  @Test
  void onlyCounterClockwiseTrianglesShowUnlessBothSidesAreDrawn() {
    MeshData clockwise =
        MeshData.of(SQUARE.positions(), 0, 2, 1, 0, 3, 2)
            .withTextureCoordinates(0, 0, 0, 1, 1, 1, 1, 0);
    Matrix4f mirror = new Matrix4f().scale(-1, 1, 1);
    Tiles.assertDrawn(
        apis(),
        PLACED,
        tiles -> {
          Texture texture =
              tiles.texture(
                  TextureData.of(2, 1, ORANGE, WHITE).withFilter(TextureData.Filter.NEAREST));
          Shade upright = (x, y) -> product(x < 0.5 ? ORANGE : WHITE);
          Shade mirrored = (x, y) -> upright.rgb(1 - x, y);
          Mesh front = tiles.mesh(mapped(0, 1));
          Mesh back = tiles.mesh(clockwise);
          Effect culling = tiles.opaque(Shader.TEXTURED_FRAGMENT);
          Effect both =
              tiles.effect(
                  Shader.MATERIAL_VERTEX, Shader.TEXTURED_FRAGMENT, RenderState.DRAW_BOTH_SIDES);
          for (Effect effect : List.of(culling, both)) {
            Material material = tiles.material(MaterialData.of(effect).withTextures(texture));
            Shade nothing = flat(BACKGROUND);
            tiles.add("front", front, material, upright);
            tiles.add("back", back, material, effect == both ? upright : nothing);
            tiles.add(
                "mirrored front",
                front,
                material,
                mirror,
                WHITE,
                effect == both ? mirrored : nothing);
            tiles.add("mirrored back", back, material, mirror, WHITE, mirrored);
          }
        });
  }

  @Test
  void aTintMultipliesEveryOtherColourOfItsOwnDrawAlone() throws IOException {
    Shader readsTint =
        shader(
            "a.frag",
            "#include <framelab-fragment.glsl>\nvoid main() { fragmentColour = drawTint.bgra; }");
    int painted = 0xFFC0E0FF;
    int texel = 0xFFFFD0B0;
    Matrix4f same = new Matrix4f();
    Tiles.assertDrawn(
        apis(),
        TINTED,
        tiles -> {
          Mesh mesh = tiles.mesh(mapped(0, 1).withColours(painted, painted, painted, painted));
          Effect plain = tiles.effect(Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT);
          Material material =
              tiles.material(
                  MaterialData.of(tiles.opaque(Shader.LIT_FRAGMENT))
                      .withTextures(tiles.texture(TextureData.of(1, 1, texel)))
                      .withColour(ORANGE));
          Effect notInstanced = tiles.opaque(readsTint);
          for (int tint : new int[] {0xFFFF4080, WHITE, 0xFF20C0FF}) {
            tiles.add("plain", mesh, plain, same, tint, flat(product(painted, tint)));
          }
          for (int tint : new int[] {0xFFFF4080, WHITE, 0xFF20C0FF}) {
            Shade all = flat(product(painted, tint, texel, ORANGE));
            tiles.add("material", mesh, material, same, tint, all);
            Shade swapped = flat(channels(c -> level(tint, 16 - c)));
            tiles.add("read by the fragment shader", mesh, notInstanced, same, tint, swapped);
          }
          Effect blending =
              tiles.effect(
                  Shader.MATERIAL_VERTEX, Shader.TEXTURED_FRAGMENT, RenderState.ALPHA_BLENDING);
          Material glass = tiles.material(MaterialData.of(blending).withColour(0xCCFFFFFF));
          tiles.add("faded", mesh, glass, same, 0x66FFFFFF, flat(blended(painted, 0.8 * 0.4)));
        });
  }

  @Test
  void anObjectIsScaledAlongItsOwnAxesAndHasItsOwnTint() {
    Tiles.assertDrawn(
        apis(),
        TINTED,
        tiles -> {
          Mesh square = tiles.mesh(SQUARE);
          Effect effect = tiles.opaque(Shader.STANDARD_FRAGMENT);
          GameObject small = new GameObject(square, effect);
          small.setScale(0.125f);
          tiles.add("small", small, rectangle(0.5, 0.5, WHITE));
          for (int turns = 0; turns < 2; turns++) {
            GameObject wide = new GameObject(square, effect);
            wide.setScale(0.25f, 0.0625f, 1);
            wide.setTint(ORANGE);
            wide.body().orientation().rotateZ(turns * (float) Math.PI / 2);
            tiles.add(
                "wide, turned " + turns,
                wide,
                turns == 0 ? rectangle(1, 0.25, ORANGE) : rectangle(0.25, 1, ORANGE));
          }
        });
  }

  private static Shade rectangle(double width, double height, int argb) {
    return (x, y) ->
        Math.abs(x - 0.5) < width / 2 && Math.abs(y - 0.5) < height / 2
            ? argb & 0xFFFFFF
            : BACKGROUND;
  }
}
