package dev.framelab.workbench.rendering;

import static dev.framelab.workbench.rendering.Film.assertNear;
import static dev.framelab.workbench.rendering.Film.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Asset;
import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.probes.run.model.Picture;
import dev.framelab.samples.Empty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL33C;

@Tag("jdk")
class OpenGlTest {
  private static final int RED = 0xFFFF0000;
  private static final int GREEN = 0xFF00FF00;
  private static final String OUTPUT = "out vec4 colour;\n";

  @TempDir Path folder;

  /** Draws the layers in order, with one effect. */
  private static final class Layers implements Game {
    private final List<Mesh> meshes = new ArrayList<>();
    private final Shader fragment;
    private final RenderState[] states;
    private final MeshData[] layers;
    private Effect effect;
    private volatile Application application;

    Layers(Shader fragment, List<RenderState> states, MeshData... layers) {
      this.fragment = fragment;
      this.states = states.toArray(RenderState[]::new);
      this.layers = layers;
    }

    @Override
    public void initialise(Application application) {
      this.application = application;
      Stream.of(layers).forEach(layer -> meshes.add(Assets.loadMesh("layer", layer)));
      effect = Assets.loadEffect("layers", Shader.STANDARD_VERTEX, fragment, states);
    }

    @Override
    public void submit(Graphics graphics) {
      meshes.forEach(mesh -> graphics.submit(mesh, effect));
    }

    @Override
    public void cleanUp() {
      meshes.forEach(Mesh::release);
      Assets.release(effect);
    }
  }

  private static MeshData layer(float z, int colour, int... indices) {
    return MeshData.of(
            new float[] {-1, -1, z, 1, -1, z, 0, 1, z},
            indices.length == 0 ? new int[] {0, 1, 2} : indices)
        .withColours(colour, colour, colour);
  }

  /** The second frame, so that a clear that missed the depth buffer would show. */
  private static int centre(List<RenderState> states, MeshData... layers) {
    return at(Film.frame(new Layers(Shader.STANDARD_FRAGMENT, states, layers), 1), 0, 0);
  }

  @Test
  void withRenderState0AClockwiseTriangleIsCulled() {
    assertThat(centre(List.of(), layer(0, RED))).isEqualTo(0xFF0000);
    assertThat(centre(List.of(), layer(0, RED, 0, 2, 1))).isZero();
    assertThat(centre(List.of(RenderState.DRAW_BOTH_SIDES), layer(0, RED, 0, 2, 1)))
        .isEqualTo(0xFF0000);
  }

  @Test
  void aNearerTriangleHidesALaterOneOnlyIfDepthIsBothWrittenAndTested() {
    MeshData[] nearThenFar = {layer(-0.5f, RED), layer(0.5f, GREEN)};
    assertThat(centre(List.of(RenderState.DEPTH_TEST, RenderState.DEPTH_WRITE), nearThenFar))
        .isEqualTo(0xFF0000);
    assertThat(centre(List.of(RenderState.DEPTH_TEST), nearThenFar)).isEqualTo(0x00FF00);
    assertThat(centre(List.of(RenderState.DEPTH_WRITE), nearThenFar)).isEqualTo(0x00FF00);
    assertThat(centre(List.of(), nearThenFar)).isEqualTo(0x00FF00);
  }

  @Test
  void alphaCountsOnlyWithBlendingAndThePictureStaysOpaque() {
    MeshData[] glassOverRed = {layer(0, RED), layer(0, 0x4000FF00)};
    assertNear(centre(List.of(RenderState.ALPHA_BLENDING), glassOverRed), 0xBF4000);
    Picture unblended =
        Film.frame(new Layers(Shader.STANDARD_FRAGMENT, List.of(), glassOverRed), 0);
    assertThat(IntStream.of(unblended.argb()).distinct()).containsOnly(0xFF000000, GREEN);
  }

  @Test
  void vertexColoursAreInterpolated() {
    Picture picture =
        Film.frame(
            new Layers(
                Shader.STANDARD_FRAGMENT,
                List.of(),
                layer(0, 0).withColours(RED, GREEN, 0xFF0000FF)),
            0);
    assertNear(at(picture, 0, 0), 0x404080);
  }

  @Test
  void theDriverAgreesThatFailedLoadsAndReleasedAssetsLeaveNoObject() throws IOException {
    Shader broken = Shader.file(Files.writeString(folder.resolve("broken.frag"), "nonsense"));
    Shader unlinkable =
        Shader.file(
            Files.writeString(
                folder.resolve("odd.frag"),
                OUTPUT + "uniform Mine { vec4 c; };\nvoid main() { colour = c; }"));
    List<Long> objects = new ArrayList<>();
    Runnable count =
        () ->
            objects.add(
                IntStream.range(1, 200)
                    .mapToLong(
                        n ->
                            Stream.of(
                                    GL33C.glIsBuffer(n),
                                    GL33C.glIsVertexArray(n),
                                    GL33C.glIsProgram(n),
                                    GL33C.glIsShader(n))
                                .filter(is -> is)
                                .count())
                    .sum());
    Outcome outcome =
        Film.run(
            new Empty(),
            new RunOptions(false, true, false, 1, frame -> 0, Conductor.NONE),
            picture -> {
              count.run();
              Asset[] assets = {
                Assets.loadMesh("m", layer(0, RED)),
                Assets.loadEffect("e", Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT)
              };
              count.run();
              assertThatThrownBy(() -> Assets.loadEffect("e", Shader.STANDARD_VERTEX, broken))
                  .hasMessageContaining("broken.frag:1: ");
              assertThatThrownBy(() -> Assets.loadEffect("e", Shader.STANDARD_VERTEX, unlinkable))
                  .hasMessageContaining("uniform block Mine");
              Assets.release(assets);
              count.run();
            });
    assertThat(outcome).isEqualTo(new Outcome(null, true, 0, 0));
    assertThat(objects).containsExactly(3L, 7L, 3L);
  }

  @Test
  void aBrokenIncludeNamesItsOwnFileAndLineAndLeaksNothing() throws IOException {
    Files.writeString(
        folder.resolve("lib.glsl"), "\uFEFF// é\r\n\r\nfloat f() { return missing; }\r\n");
    Shader shader =
        Shader.file(
            Files.writeString(
                folder.resolve("a.frag"),
                "#include <framelab.glsl>\n#include \"lib.glsl\"\nvoid main() {}"));
    Outcome outcome =
        Film.run(
            new Layers(shader, List.of(), layer(0, RED)),
            new RunOptions(false, true, false, 1, frame -> 0, Conductor.NONE),
            picture -> {});
    assertThat(outcome.failure())
        .isInstanceOf(AssetException.class)
        .hasMessageContainingAll("lib.glsl:3: ", "missing");
    assertThat(List.of(outcome.assetsLeft(), outcome.gpuObjectsLeft())).containsExactly(0, 0);
  }

  @Test
  void savingAnIncludeChangesThePictureAndLeavesNoOldProgram() throws IOException {
    Path include = Files.writeString(folder.resolve("tint.glsl"), "#define TINT 1, 0, 0");
    Shader shader =
        Shader.file(
            Files.writeString(
                folder.resolve("a.frag"),
                "#include \"tint.glsl\"\n" + OUTPUT + "void main() { colour = vec4(TINT, 1); }"));
    Layers game = new Layers(shader, List.of(), layer(0, RED));
    AtomicInteger shown = new AtomicInteger();
    CompletableFuture<Outcome> run =
        CompletableFuture.supplyAsync(
            () ->
                Film.run(
                    game,
                    new RunOptions(true, false, true, 6_000, frame -> 0, Conductor.NONE),
                    picture -> shown.set(at(picture.get(), 0, 0))),
            work -> new Thread(work).start());
    try {
      await().atMost(Duration.ofMinutes(2)).until(() -> shown.get() == 0xFF0000);
      Files.writeString(include, "#define TINT 0, 0, 1.0");
      await().atMost(Duration.ofMinutes(2)).until(() -> shown.get() == 0x0000FF);
    } finally {
      game.application.quit();
    }
    assertThat(run.join()).isEqualTo(new Outcome(null, true, 0, 0));
  }
}
