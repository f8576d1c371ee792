package dev.framelab.engine.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.backend.InputLog;
import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.scene.Camera;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class InputTest {
  private static final long SPACE = KeyMask.of(Key.SPACE);
  private static final long LEFT = KeyMask.of(Key.MOUSE_LEFT);

  private final WindowState window = new WindowState();
  private final InputLog own = window.ownInput();
  private final Keyboard keyboard = new Keyboard(window);
  private final List<Long> keysRead = new ArrayList<>();

  /** Writes down what each hook is told of Space: P for a press, R for a release. */
  private static class Listening implements Game {
    final StringBuilder input = new StringBuilder();
    final StringBuilder simulation = new StringBuilder();
    final StringBuilder elsewhere = new StringBuilder();
    Application application;

    @Override
    public void initialise(Application running) {
      application = running;
      note(application.keys(), elsewhere);
    }

    @Override
    public void input(Keys keys) {
      note(keys, input);
    }

    @Override
    public void step(float seconds) {
      note(application.keys(), elsewhere);
    }

    @Override
    public void simulationInput(Keys keys) {
      note(keys, simulation);
    }

    @Override
    public void submit(Graphics graphics) {
      note(application.keys(), elsewhere);
    }

    private static void note(Keys keys, StringBuilder told) {
      told.append(keys.wasPressed(Key.SPACE) ? "P" : "");
      told.append(keys.wasReleased(Key.SPACE) ? "R" : "");
    }
  }

  /** The script is asked once an iteration, so it can stand in for a user's hands too. */
  private void run(Game game, long frames, LongUnaryOperator script) {
    EngineListener listener =
        new EngineListener() {
          @Override
          public void filled(long read, int steps) {
            keysRead.add(read);
          }
        };
    RunOptions options = new RunOptions(false, true, false, frames, script, Conductor.NONE);
    RecordingBackend backend = new RecordingBackend();
    Outcome outcome =
        EngineRun.run(game, game.settings(), options, window, (s, w, v) -> backend, listener);
    assertThat(outcome).isEqualTo(new Outcome(null, true, 0, 0));
  }

  private static void tap(InputLog log, long key) {
    log.hold(key, 0);
    log.hold(0, 0);
  }

  @Property(tries = 40, seed = "16")
  void eachHookIsToldOfEveryPressAndReleaseOnce(
      @ForAll @Size(max = 20) List<@IntRange(max = 3) Integer> changesInFrame,
      @ForAll boolean hosted) {
    InputTest fresh = new InputTest();
    InputLog log = hosted ? fresh.window.hostInput() : fresh.own;
    Listening game = new Listening();
    fresh.run(
        game,
        150,
        frame -> {
          if (frame >= 0 && frame < changesInFrame.size()) {
            for (int i = 0; i < changesInFrame.get((int) frame); i++) {
              log.hold(log.keys() ^ SPACE, 0);
              log.hold(log.keys(), 0); // The key repeats.
            }
          }
          return 0;
        });
    int changes = changesInFrame.stream().mapToInt(Integer::intValue).sum();
    for (StringBuilder told : List.of(game.input, game.simulation)) {
      assertThat(told.chars().filter(c -> c == 'P')).hasSize((changes + 1) / 2);
      assertThat(told.chars().filter(c -> c == 'R')).hasSize(changes / 2);
    }
    assertThat(game.elsewhere).isEmpty();
  }

  @Test
  void aScriptedHoldIsOnePressEvenBetweenTwoStepsOrFromTheStart() {
    Listening game = new Listening();
    run(game, 40, frame -> frame < 6 || frame == 13 ? SPACE : 0);
    assertThat(game.input).hasToString("PRPR");
    assertThat(game.simulation).hasToString("PRPR");
    assertThat(game.elsewhere).isEmpty();
  }

  @Test
  void aKeyThatIsHeldInOnePlaceCannotBePressedInAnother() {
    window.hostInput().hold(SPACE, 0);
    Listening game = new Listening();
    run(
        game,
        20,
        frame -> {
          if (frame == 5) {
            tap(own, SPACE);
          }
          return 0;
        });
    assertThat(game.simulation).hasToString("P");
  }

  @Test
  void aStoppedSimulationKeepsOnlySoManyPresses() {
    Listening game = new Listening();
    run(
        game,
        300,
        frame -> {
          if (frame >= 0) {
            game.application.setSimulationRate(frame < 100 ? 0 : 1);
          }
          if (frame >= 0 && frame < 100) {
            tap(own, SPACE);
          }
          return 0;
        });
    assertThat(game.input).hasToString("PR".repeat(100));
    assertThat(game.simulation).hasToString("PR".repeat(Limits.PRESSES_WAITING));
  }

  @Test
  void afterMoreChangesThanTheLogKeepsTheHeldKeysAreStillRight() {
    for (int i = 0; i < 3 * Limits.KEY_CHANGES; i++) {
      tap(own, SPACE);
    }
    own.hold(LEFT, 0);
    keyboard.update(0);
    assertThat(keyboard.held()).isEqualTo(LEFT);
  }

  @Test
  void onlyTheButtonsAndTapsThatAGameAsksAboutCountAsRead() {
    run(
        new Listening(),
        12,
        frame -> {
          if (frame == 1) {
            tap(own, SPACE);
          }
          return LEFT;
        });
    assertThat(keysRead).containsOnly(0L, SPACE);
    assertThat(keysRead.get(1)).isEqualTo(SPACE);
  }

  @Test
  void eachClickIsToldWithItsOwnPlaceAndTheWheelAddsUpForEachHook() {
    for (float x : new float[] {-0.5f, 0.25f}) {
      own.point(x, 0, true);
      tap(own, LEFT);
      own.scroll(1.5);
      keyboard.update(0);
      keyboard.begin(keyboard.forInput);
      assertThat(keyboard.mouse().scroll()).isEqualTo(1.5f);
    }
    own.point(1, 1, false);
    keyboard.update(0);
    List<String> told = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      keyboard.begin(keyboard.forSimulation);
      told.add(
          keyboard.mouse().x() + " " + keyboard.mouse().isOver() + " " + keyboard.mouse().scroll());
    }
    assertThat(told).containsExactly("-0.5 true 3.0", "0.25 true 0.0", "1.0 false 0.0");
  }

  @Test
  void theSquareViewAndTheRayLeadBackToTheMouse() {
    window.resize(400, 200);
    own.point(0.5f, -0.25f, true);
    keyboard.update(0);
    assertThat(keyboard.mouse().squareX()).isEqualTo(1);
    assertThat(keyboard.mouse().squareY()).isEqualTo(-0.25f);

    Camera camera = new Camera(50, 0.1f, 100);
    camera.body().position().set(1, 2, 3);
    camera.body().orientation().rotationYXZ(0.7f, -0.3f, 0.2f);
    Vector3f ray = keyboard.mouse().ray(camera, new Vector3f());
    assertThat(ray.length()).isCloseTo(1, within(1e-5f));
    Vector3f seen =
        camera
            .projection(2, new Matrix4f())
            .mul(camera.body().predict(0, new Matrix4f()).invert())
            .transformProject(ray.mul(7).add(camera.body().position()));
    assertThat(seen.x).isCloseTo(0.5f, within(1e-5f));
    assertThat(seen.y).isCloseTo(-0.25f, within(1e-5f));
  }
}
