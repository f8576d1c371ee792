package dev.framelab.engine.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.scene.Camera;
import dev.framelab.engine.scene.GameObject;
import dev.framelab.engine.scene.RigidBody;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PredictionTest {
  private static final int FRAMES = 41;

  private record Result(List<Float> drawnX, List<Float> simulatedX, List<float[]> constants) {}

  /** A player and a camera that move at 3 units a second, which is 0.05 a frame. */
  private static Result run(boolean prediction, float rate) {
    List<Float> simulated = new ArrayList<>();
    RecordingBackend backend = new RecordingBackend();
    WindowState window = new WindowState();
    window.resize(200, 100);
    Camera camera = new Camera(90, 1, 10);
    Game game =
        new Game() {
          private GameObject player;

          @Override
          public Settings settings() {
            return Settings.defaults().withTransforms();
          }

          @Override
          public void initialise(Application application) {
            application.setPrediction(prediction);
            application.setSimulationRate(rate);
            player = new GameObject(RecordingBackend.triangle("m"), RecordingBackend.plain("e"));
            player.body().velocity().x = 3;
            camera.body().velocity().x = 3;
          }

          @Override
          public void step(float seconds) {
            player.body().step(seconds);
            camera.body().step(seconds);
          }

          @Override
          public void submit(Graphics graphics) {
            simulated.add(player.body().position().x);
            graphics.submitCamera(camera);
            graphics.submit(player);
          }
        };
    backend.run(game, FRAMES, frame -> 0, window);
    return new Result(
        backend.transforms.stream().map(m -> m[12]).toList(),
        simulated.subList(0, FRAMES),
        backend.frameConstants);
  }

  @Test
  void withPredictionThePlayerAndTheCameraAdvanceEvenlyOnEveryFrame() {
    Result result = run(true, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
      assertThat(result.drawnX.get(frame)).isCloseTo(0.05f * frame, within(1e-5f));
      assertThat(result.constants.get(frame)[12]).isCloseTo(-0.05f * frame, within(1e-5f));
    }
  }

  @Test
  void withoutItThePlayerAdvancesOnEveryFourth() {
    Result result = run(false, 1);
    for (int frame = 0; frame < FRAMES; frame++) {
      assertThat(result.drawnX.get(frame)).isCloseTo(0.05f * (frame - frame % 4), within(1e-5f));
    }
  }

  @Test
  void theSimulationIsIdenticalEitherWay() {
    assertThat(run(true, 1).simulatedX)
        .isEqualTo(run(false, 1).simulatedX)
        .contains(0f)
        .doesNotContainNull();
  }

  @Test
  void theRateScalesSimulationTimeWhichIncludesTheRemainder() {
    float[] constants = run(true, 0.5f).constants.get(30);
    assertThat(constants[32]).isCloseTo(0.5f, within(1e-5f));
    assertThat(constants[33]).isCloseTo(0.25f, within(1e-5f));
  }

  @Test
  void theCameraTakesItsAspectRatioFromTheWindow() {
    float[] constants = run(true, 1).constants.get(0);
    assertThat(constants[16]).isCloseTo(0.5f, within(1e-5f));
    assertThat(constants[21]).isCloseTo(1f, within(1e-5f));
  }

  @Test
  void aStepEndsWhereItWasPredictedToEvenWhenSpinningAndAccelerating() {
    RigidBody body = new RigidBody();
    body.velocity().set(1, 2, 3);
    body.acceleration().set(0, -10, 0);
    body.angularVelocity().set(0, 0, (float) Math.PI);
    Matrix4f predicted = body.predict(0.5f, new Matrix4f());
    body.step(0.5f);
    assertThat(body.predict(0, new Matrix4f()).equals(predicted, 1e-6f)).isTrue();
    assertThat(predicted.transformPosition(new Vector3f(1, 0, 0)).distance(0.5f, 2, 1.5f))
        .isLessThan(1e-5f);
    assertThat(body.velocity().y).isEqualTo(-3);
  }
}
