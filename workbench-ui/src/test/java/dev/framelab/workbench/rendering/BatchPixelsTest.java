package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.probes.run.model.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Matrix4f;

class BatchPixelsTest {
  private static final int FRAMES = 6;

  /** Reads the transform, so that it cannot be instanced. */
  private static final String PLACED =
      """
      #include <framelab.glsl>
      out vec4 colour;
      void main() { colour = vec4(abs(localToWorld[3].xyz), 0.5); }
      """;

  /** New pairs in each frame, under every render state, and no two at the same depth. */
  private static final class Jumble implements Game {
    private final Random random;
    private final Shader placed;
    private final List<Mesh> meshes = new ArrayList<>();
    private final List<Effect> effects = new ArrayList<>();

    Jumble(long seed, Shader placed) {
      this.random = new Random(seed);
      this.placed = placed;
    }

    @Override
    public Settings settings() {
      return Settings.defaults().withTransforms();
    }

    @Override
    public void initialise(Application application) {
      for (int i = 0; i < 4; i++) {
        float[] corners = new float[9];
        IntStream.of(0, 1, 3, 4, 6, 7).forEach(at -> corners[at] = random.nextFloat(-0.8f, 0.8f));
        meshes.add(
            Assets.loadMesh(
                "mesh", MeshData.of(corners, 0, 1, 2).withColours(random.ints(3).toArray())));
      }
      load(Shader.STANDARD_FRAGMENT, 6);
      load(Shader.STANDARD_FRAGMENT, 14);
      load(placed, 14);
      for (int i = 0; i < 3; i++) {
        load(Shader.STANDARD_FRAGMENT, random.nextInt(16));
      }
    }

    private void load(Shader fragment, int bits) {
      RenderState[] states =
          Stream.of(RenderState.values())
              .filter(s -> (bits & s.bit()) != 0)
              .toArray(RenderState[]::new);
      effects.add(Assets.loadEffect("effect", Shader.STANDARD_VERTEX, fragment, states));
    }

    @Override
    public void submit(Graphics graphics) {
      List<Integer> depths = new ArrayList<>(IntStream.range(-40, 40).boxed().toList());
      Collections.shuffle(depths, random);
      for (int depth : depths) {
        graphics.submit(
            meshes.get(random.nextInt(meshes.size())),
            effects.get(random.nextInt(random.nextInt(4) == 0 ? effects.size() : 3)),
            new Matrix4f()
                .translation(random.nextFloat(-1, 1), random.nextFloat(-1, 1), depth / 50f)
                .rotateZ(random.nextFloat(7)));
      }
    }

    @Override
    public void cleanUp() {
      meshes.forEach(Mesh::release);
      effects.forEach(Effect::release);
    }
  }

  private static List<int[]> pictures(Game game, Conductor conductor) {
    List<int[]> pictures = new ArrayList<>();
    Outcome outcome =
        Film.run(
            game,
            new RunOptions(false, true, false, FRAMES, frame -> 0, conductor),
            shown -> {
              Picture picture = shown.get();
              pictures.add(
                  IntStream.range(0, Film.SIDE * Film.SIDE)
                      .map(i -> picture.rgb(i % Film.SIDE, i / Film.SIDE))
                      .toArray());
            });
    assertThat(outcome).isEqualTo(new Outcome(null, true, 0, 0));
    return pictures;
  }

  @Property(tries = 12, seed = "6", shrinking = ShrinkingMode.OFF)
  void batchingChangesNoPixel(@ForAll long seed) throws IOException {
    Path file = Files.writeString(Files.createTempFile("placed", ".frag"), PLACED);
    try {
      List<int[]> inOrder = pictures(new Jumble(seed, Shader.file(file)), Conductor.NONE);
      List<int[]> batched = pictures(new Jumble(seed, Shader.file(file)), Conductor.BATCHING);
      for (int frame = 0; frame < FRAMES; frame++) {
        assertThat(IntStream.of(inOrder.get(frame)).distinct().count()).isGreaterThan(20);
        assertThat(Arrays.mismatch(batched.get(frame), inOrder.get(frame)))
            .as("the first pixel that differs in frame %s", frame)
            .isEqualTo(-1);
      }
    } finally {
      Files.delete(file);
    }
  }
}
