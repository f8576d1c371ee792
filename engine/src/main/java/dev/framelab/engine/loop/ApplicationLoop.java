package dev.framelab.engine.loop;

import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.frame.FrameExchange;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.input.Keys;
import org.jspecify.annotations.Nullable;

/** The application thread's loop. It runs as {@link ProbedApplicationLoop}, which adds probes. */
class ApplicationLoop implements Application {
  private final Keyboard keyboard;
  private final Game game;
  private final RunOptions options;
  private final FrameExchange exchange;
  private final StepClock clock;
  private final FrameWriter writer;
  private long lastUpdate;

  ApplicationLoop(EngineRun run, Keyboard keyboard) {
    this.keyboard = keyboard;
    game = run.game;
    options = run.options;
    exchange = run.exchange;
    clock = new StepClock(run.settings.stepsPerSecond());
    writer = new FrameWriter(run.settings, clock, run.window, run.assets.faults());
  }

  /** Returns when the exchange is closed. */
  final void run() {
    readKeyboard(-1);
    game.initialise(this);
    for (long number = 0; goesOn(); number++) {
      update(number);
      Frame frame = awaitEmptyFrame();
      if (frame == null) {
        return;
      }
      fill(frame);
      exchange.submit();
    }
  }

  boolean goesOn() {
    return !exchange.isClosed();
  }

  /** Reads the input, takes the simulation steps that are due, and returns how many it took. */
  int update(long number) {
    long elapsed = elapsedNanos();
    readKeyboard(number);
    keyboard.begin(keyboard.forInput);
    game.input(keyboard);
    keyboard.end();
    int steps = clock.advance(number == 0 ? 0 : elapsed); // Time starts at the first frame.
    for (int i = 0; i < steps; i++) {
      game.step(clock.stepSeconds());
    }
    // The game steers only after a step: a velocity changed between steps makes predictions jump.
    if (steps > 0) {
      keyboard.begin(keyboard.forSimulation);
      game.simulationInput(keyboard);
      keyboard.end();
    }
    return steps;
  }

  @Nullable Frame awaitEmptyFrame() {
    return exchange.awaitEmptyFrame();
  }

  void fill(Frame frame) {
    writer.fill(frame, game);
  }

  /** Returns the time that has passed since the last update. */
  long elapsedNanos() {
    long before = lastUpdate;
    lastUpdate = System.nanoTime();
    return options.fixedTime() ? RunOptions.FRAME_NANOS : lastUpdate - before;
  }

  private void readKeyboard(long number) {
    keyboard.update(options.scriptedKeys().applyAsLong(number));
  }

  @Override
  public Keys keys() {
    return keyboard;
  }

  @Override
  public void setSimulationRate(float rate) {
    clock.setRate(rate);
  }

  @Override
  public void setPrediction(boolean on) {
    writer.setPrediction(on);
  }

  @Override
  public void quit() {
    exchange.close();
  }
}
