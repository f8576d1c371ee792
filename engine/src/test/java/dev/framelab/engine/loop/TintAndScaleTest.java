package dev.framelab.engine.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.scene.GameObject;
import java.util.Arrays;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class TintAndScaleTest {
  private static final Settings TINTS = Settings.defaults().withTints();

  private final RecordingBackend backend = new RecordingBackend();

  /** Draws one frame of two like objects, of which the first has been changed. */
  private Outcome run(Settings settings, Consumer<GameObject> change) {
    Game game =
        new Game() {
          private GameObject changed;
          private GameObject plain;

          @Override
          public Settings settings() {
            return settings;
          }

          @Override
          public void initialise(Application application) {
            changed = new GameObject(RecordingBackend.triangle("m"), RecordingBackend.plain("e"));
            plain = new GameObject(changed.mesh(), changed.effect());
            change.accept(changed);
          }

          @Override
          public void submit(Graphics graphics) {
            graphics.submit(changed);
            graphics.submit(plain);
          }
        };
    return backend.run(game, 1);
  }

  @Test
  void eachDrawHasItsOwnTint() {
    run(TINTS, object -> object.setTint(0x80FF0033));

    assertThat(backend.tints).containsExactly(0x80FF0033, 0xFFFFFFFF);
  }

  @Test
  void objectsThatDifferOnlyInTintAreOneBatchedDraw() {
    backend.conductor = Conductor.BATCHING;
    run(TINTS, object -> object.setTint(0x00FF0033));

    assertThat(backend.calls).containsOnlyOnce("draw m x2");
    assertThat(backend.transforms)
        .extracting(instance -> Arrays.copyOfRange(instance, 16, 20))
        .containsExactly(new float[] {1, 0, 0.2f, 0}, new float[] {1, 1, 1, 1});
  }

  @Test
  void aTintWithNoRoomForItNamesTheSetting() {
    Outcome outcome = run(Settings.defaults().withTransforms(), object -> object.setTint(0));

    assertThat(outcome.failure()).hasMessageContaining("withTints()");
  }

  @Test
  void anObjectIsStretchedAlongItsOwnAxesAndThenTurnedAndMoved() {
    run(
        Settings.defaults().withTransforms(),
        object -> {
          object.setScale(2, 3, 4);
          object.body().orientation().rotateZ((float) Math.PI / 2);
          object.body().position().set(10, 0, 0);
        });

    Vector3f corner =
        new Matrix4f().set(backend.transforms.get(0)).transformPosition(new Vector3f(1));
    assertThat(corner.distance(7, 2, 4)).isCloseTo(0, within(1e-5f));
    assertThat(new Matrix4f().set(backend.transforms.get(1)).equals(new Matrix4f(), 0)).isTrue();
  }
}
