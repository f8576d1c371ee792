package dev.framelab.engine.frame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.Assets;
import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.loop.Conductor;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatcherTest {
  private static final RenderState[] OPAQUE = {RenderState.DEPTH_TEST, RenderState.DEPTH_WRITE};

  private static final Map<String, RenderState[]> EFFECTS =
      Map.of(
          "x",
          OPAQUE,
          "y",
          OPAQUE,
          "single",
          OPAQUE,
          "blended",
          RenderState.values(),
          "untested",
          new RenderState[] {RenderState.DEPTH_WRITE},
          "unwritten",
          new RenderState[] {RenderState.DEPTH_TEST});

  private final RecordingBackend backend = new RecordingBackend();

  /** Pairs are written "mesh/effect". Each is moved along x by its slot's number. */
  private String draw(List<String> pairs) {
    Game game =
        new Game() {
          private final Map<String, Mesh> meshes = new HashMap<>();
          private final Map<String, Effect> effects = new HashMap<>();

          @Override
          public Settings settings() {
            return Settings.defaults().withCapacity(pairs.size()).withTransforms();
          }

          @Override
          public void submit(Graphics graphics) {
            for (int slot = 0; slot < pairs.size(); slot++) {
              String[] names = pairs.get(slot).split("/", 2);
              graphics.submit(
                  meshes.computeIfAbsent(names[0], RecordingBackend::triangle),
                  effects.computeIfAbsent(names[1], BatcherTest::effect),
                  new Matrix4f().translation(slot, 0, 0));
            }
          }
        };
    backend.conductor = Conductor.BATCHING;
    assertThat(backend.run(game, 1).failure()).isNull();
    return backend.calls.stream()
        .filter(call -> call.matches("(bind|draw) .*"))
        .collect(Collectors.joining(", "));
  }

  private static Effect effect(String name) {
    return Assets.loadEffect(
        name, Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT, EFFECTS.get(name));
  }

  private List<Integer> slotsDrawn() {
    return backend.transforms.stream().map(matrix -> (int) matrix[12]).toList();
  }

  @Test
  void opaquePairsAreGroupedByEffectAndThenByMesh() {
    assertThat(draw(List.of("a/x", "b/y", "b/x", "a/x", "b/y", "b/x")))
        .isEqualTo("bind x, draw a x2, draw b x2, bind y, draw b x2");
    assertThat(slotsDrawn()).containsExactly(0, 3, 2, 5, 1, 4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"blended", "untested", "unwritten"})
  void nothingMovesAcrossADrawThatDependsOnOrder(String effect) {
    draw(List.of("a/x", "a/y", "a/x", "a/" + effect, "a/y", "a/x", "a/" + effect));
    assertThat(slotsDrawn()).containsExactly(0, 2, 1, 3, 4, 5, 6);
  }

  @Test
  void likeBlendedNeighboursAreInstancedInTheirOrder() {
    assertThat(draw(List.of("a/blended", "a/blended", "b/blended", "a/blended")))
        .isEqualTo("bind blended, draw a x2, draw b x1, draw a x1");
  }

  @Test
  void anEffectThatCannotBeInstancedStillSavesItsBinds() {
    assertThat(draw(List.of("a/single", "a/x", "a/single")))
        .isEqualTo("bind single, draw a, draw a, bind x, draw a x1");
    assertThat(slotsDrawn()).containsExactly(0, 2, 1);
  }

  @Test
  void aGroupThatOutgrowsTheInstanceBufferIsSplit() {
    assertThat(draw(Collections.nCopies(Limits.INSTANCES + 1, "a/x")))
        .isEqualTo("bind x, draw a x" + Limits.INSTANCES + ", draw a x1");
  }
}
