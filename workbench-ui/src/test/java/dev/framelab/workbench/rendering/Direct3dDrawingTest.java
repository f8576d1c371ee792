package dev.framelab.workbench.rendering;

import static dev.framelab.workbench.rendering.Film.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.backend.Inspection;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.engine.resources.PackedMesh;
import dev.framelab.probes.run.model.Picture;
import dev.framelab.samples.Empty;
import dev.framelab.samples.RectangleTriangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("windows")
class Direct3dDrawingTest {
  private static final Outcome CLEAN = new Outcome(null, true, 0, 0);
  private static final String FRAGMENT = "#include <framelab-fragment.glsl>\n";
  private static final MeshData TRIANGLE =
      MeshData.of(new float[] {-1, -1, 0, 1, -1, 0, 0, 1, 0}, 0, 1, 2)
          .withColours(0xC0FF0000, 0x8000FF00, 0x400000FF);

  @TempDir Path folder;

  /** Draws one triangle at each place. Frame n draws every other one with render state n. */
  private static final class Scene implements Game {
    private final List<Effect> effects = new ArrayList<>();
    private final Shader vertex;
    private final Shader fragment;
    private final int states;
    private final List<Matrix4f> places;
    private volatile Application application;
    private Mesh mesh;
    private int frame;

    Scene(Shader vertex, Shader fragment, int states, List<Matrix4f> places) {
      this.vertex = vertex;
      this.fragment = fragment;
      this.states = states;
      this.places = places;
    }

    @Override
    public Settings settings() {
      return Settings.defaults().withTransforms().withCapacity(places.size());
    }

    @Override
    public void initialise(Application application) {
      this.application = application;
      mesh = Assets.loadMesh("triangle", TRIANGLE);
      IntStream.range(0, states)
          .mapToObj(
              bits -> Stream.of(RenderState.values()).filter(state -> (bits & state.bit()) != 0))
          .forEach(
              on ->
                  effects.add(
                      Assets.loadEffect(
                          "effect", vertex, fragment, on.toArray(RenderState[]::new))));
    }

    @Override
    public void submit(Graphics graphics) {
      graphics.submitClearColour(0.2f, 0.3f, 0.4f);
      Effect changing = effects.get(frame++ % states);
      for (int i = 0; i < places.size(); i++) {
        graphics.submit(mesh, i % 2 == 0 ? changing : effects.get(states - 1), places.get(i));
      }
    }

    @Override
    public void cleanUp() {
      effects.forEach(Effect::release);
      Assets.release(mesh);
    }
  }

  private static RunOptions frames(int count, Conductor conductor) {
    return new RunOptions(false, true, false, count, frame -> 0, conductor);
  }

  private static Matrix4f place(float x, float y, float z) {
    return new Matrix4f().translation(x, y, z).scale(0.6f);
  }

  private Shader shader(String name, String text) throws IOException {
    return Shader.file(Files.writeString(folder.resolve(name), text));
  }

  @Test
  void allSixteenRenderStatesDifferAndEachDrawsAsInOpenGl() throws Exception {
    List<Matrix4f> places =
        List.of(
            place(-0.4f, 0.3f, -0.9f), // Near, so it hides the next if it writes depth.
            place(-0.2f, 0.2f, 0),
            place(0.1f, 0.3f, 0.9f), // Far, so the last hides it if it tests depth.
            place(0.4f, -0.4f, 0).rotateX(1).scale(1, 4, 1), // Through the near and far planes.
            place(-0.4f, -0.4f, -0.5f).scale(-1, 1, 1)); // Clockwise.
    List<Picture> pictures =
        BothBackEnds.assertAlike(
            "render states",
            () -> new Scene(Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT, 16, places),
            frames(16, Conductor.NONE),
            1);
    assertThat(pictures.stream().map(picture -> Arrays.hashCode(picture.argb())))
        .doesNotHaveDuplicates();
  }

  @Test
  void allThatTheIncludeFilesBridgeMeansTheSame() throws Exception {
    Shader vertex =
        shader(
            "a.vert",
            """
            #include <framelab-vertex.glsl>
            const float turn = 0.4;
            void main() {
                mat2 spin = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
                mat3 skew = mat3(vec3(1.0, 0.2, 0.0), vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0));
                mat4 both = multiply(worldToCamera, multiply(localToWorld, localToWorld));
                localPosition = multiply(skew, vec3(multiply(spin, position.xy), localToWorld[3].x));
                gl_Position = multiply(both, vec4(2.0 * localPosition, 1.0));
                vertexColour = colour;
            }
            """);
    Shader fragment =
        shader(
            "a.frag",
            FRAGMENT
                + """
                const vec2 centre = vec2(0.1, -0.2);
                void main() {
                    vec2 p = localPosition.xy - centre;
                    if (all(lessThan(abs(p), vec2(0.1, 0.1))) || any(greaterThan(p, vec2(0.8, 0.8)))) discard;
                    ivec2 pixel = ivec2(gl_FragCoord.xy);
                    float red = mix(mod(p.x, 0.3), fract(p.y), 0.3) + 20.0 * dFdy(p.y) - 9.0 * dFdx(p.y);
                    float green = 0.5 + atan2(p.y, p.x) / 8.0 * inversesqrt(2.0);
                    fragmentColour = vec4(red, green, float(pixel.y) / 512.0 + 0.5 * gl_FragCoord.z, 1.0);
                }
                """);
    for (Conductor conductor : List.of(Conductor.NONE, Conductor.BATCHING)) {
      List<Picture> pictures =
          BothBackEnds.assertAlike(
              "bridge",
              () -> new Scene(vertex, fragment, 1, List.of(place(0.1f, 0.05f, 0))),
              frames(1, conductor),
              1);
      assertThat(IntStream.of(pictures.get(0).argb()).distinct()).hasSizeGreaterThan(1000);
    }
  }

  @Test
  void aBatchMayOutgrowTheInstanceBufferOrReadItsTransformInTheFragmentShader() throws Exception {
    List<Matrix4f> many =
        IntStream.range(0, 5000)
            .mapToObj(
                i ->
                    place(i % 70 / 36f - 0.96f, Math.floorDiv(i, 70) / 37f - 0.96f, 0).scale(0.02f))
            .toList();
    BothBackEnds.assertAlike(
        "5,000 instances",
        () -> new Scene(Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT, 1, many),
        frames(3, Conductor.BATCHING),
        1);
    Shader byPlace =
        shader("a.frag", FRAGMENT + "void main() { fragmentColour = abs(localToWorld[3]); }");
    BothBackEnds.assertAlike(
        "not instanced",
        () ->
            new Scene(
                Shader.STANDARD_VERTEX,
                byPlace,
                1,
                List.of(place(0.5f, 0, 0), place(-0.4f, -0.3f, 0))),
        frames(1, Conductor.BATCHING),
        1);
  }

  @Test
  void aRefusedShaderSaysWhereAndWhyAndLeavesNoObject() throws IOException {
    shader("lib.glsl", "\n\nfloat f() { return missing; }");
    Shader broken = shader("a.frag", FRAGMENT + "#include \"lib.glsl\"\nvoid main() {}");
    Shader global =
        shader(
            "b.frag", FRAGMENT + "vec4 c = vec4(1, 0, 0, 1);\nvoid main() { fragmentColour = c; }");
    Shader glsl = shader("c.frag", "out vec4 c;\nvoid main() { c = vec4(1); }");
    Outcome outcome =
        Film.run(
            GraphicsApi.DIRECT3D,
            new Empty(),
            frames(1, Conductor.NONE),
            (backend, frame, picture) -> {
              // Wine's compiler leaves the preprocessor's lines out of its count.
              assertRefused(
                  broken,
                  Boolean.getBoolean("wine.compiler") ? ".glsl:" : "lib.glsl:3: ",
                  "missing",
                  "HLSL");
              assertRefused(global, "b.frag reads a global variable");
              assertRefused(glsl, "c.frag exists only in GLSL");
            });
    assertThat(outcome).isEqualTo(CLEAN);
  }

  private static void assertRefused(Shader fragment, String... words) {
    assertThatThrownBy(() -> Assets.loadEffect("e", Shader.STANDARD_VERTEX, fragment))
        .isInstanceOf(AssetException.class)
        .hasMessageContainingAll(words);
  }

  @Test
  void savingAShaderChangesThePictureAndLeavesNoOldOne() throws IOException {
    String text = FRAGMENT + "void main() { fragmentColour = vec4(TINT, 1); }";
    Shader shader = shader("a.frag", text.replace("TINT", "1, 0, 0"));
    Scene game = new Scene(Shader.STANDARD_VERTEX, shader, 1, List.of(place(0, 0, 0)));
    AtomicInteger shown = new AtomicInteger();
    CompletableFuture<Outcome> run =
        CompletableFuture.supplyAsync(
            () ->
                Film.run(
                    GraphicsApi.DIRECT3D,
                    game,
                    new RunOptions(true, false, true, 6_000, frame -> 0, Conductor.NONE),
                    (backend, frame, picture) -> shown.set(at(picture.get(), 0, 0))),
            work -> new Thread(work).start());
    try {
      await().atMost(Duration.ofSeconds(60)).until(() -> shown.get() == 0xFF0000);
      shader("a.frag", text.replace("TINT", "0, 0, 1.0"));
      await().atMost(Duration.ofSeconds(60)).until(() -> shown.get() == 0x0000FF);
    } finally {
      game.application.quit();
    }
    assertThat(run.join()).isEqualTo(CLEAN);
  }

  @Test
  void picturesAreTimedUnlessWarpDrawsThem() {
    List<Long> times = new ArrayList<>();
    List<String> renderers = new ArrayList<>();
    Outcome outcome =
        Film.run(
            GraphicsApi.DIRECT3D,
            new RectangleTriangle(),
            frames(30, Conductor.NONE),
            (backend, frame, picture) -> {
              times.add(backend.screen().gpuNanos());
              renderers.add(backend.describe().renderer());
            });
    assertThat(outcome).isEqualTo(CLEAN);
    assertThat(times).doesNotContain(0L);
    assertThat(times.stream().anyMatch(nanos -> nanos > 0))
        .as("%s on %s", times, renderers.get(0))
        .isNotEqualTo(renderers.get(0).contains("WARP"));
  }

  @Test
  void theInspectorPicksOutlinesAndReadsAsInOpenGl() {
    List<PackedMesh> meshes = new ArrayList<>();
    for (GraphicsApi api : GraphicsApi.values()) {
      Outcome outcome =
          Film.run(
              api,
              new RectangleTriangle(),
              frames(2, Conductor.NONE),
              (backend, frame, picture) -> {
                Inspection inspection = backend.inspection().orElseThrow();
                frame.begin(backend);
                for (int slot = 0; slot < frame.count(); slot++) {
                  frame.bind(backend, slot);
                  inspection.tagDraws(200 + slot);
                  backend.draw(frame.mesh(slot));
                }
                // The rectangle, the triangle's wide foot, the sky beside its tip, and outside.
                assertThat(
                        List.of(
                            inspection.tagAt(64, 128),
                            inspection.tagAt(165, 160),
                            inspection.tagAt(165, 96),
                            inspection.tagAt(-1, 256)))
                    .as("%s", api)
                    .containsExactly(200, 201, 0, 0);
                frame.bind(backend, 0);
                inspection.outline(frame.mesh(0));
                inspection.readPicture();
                Film.Patch edges = Film.Patch.of(picture.get(), 0xFF00FF);
                assertThat(edges.pixels())
                    .as("%s: five edges of 77 pixels", api)
                    .isBetween(365, 395);
                assertThat(edges.x()).isBetween(62.0, 66.0);
                meshes.add(inspection.read(frame.mesh(1)));
              });
      assertThat(outcome).isEqualTo(CLEAN);
    }
    assertThat(meshes).hasSize(4).containsOnly(meshes.get(0));
  }
}
