package dev.framelab.engine.loop;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.frame.FrameExchange;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Keys;
import dev.framelab.engine.resources.FaultLog;
import java.util.concurrent.locks.LockSupport;

/** The application thread: read input, step the simulation, fill a frame, and again. */
final class ApplicationLoop implements Application {
  private final Keyboard keyboard = new Keyboard();
  private final Game game;
  private final RunOptions options;
  private final WindowState window;
  private final FrameExchange exchange;
  private final EngineListener listener;
  private final StepClock clock;
  private final FrameWriter writer;

  ApplicationLoop(
      Game game,
      Settings settings,
      RunOptions options,
      WindowState window,
      FrameExchange exchange,
      FaultLog faults,
      EngineListener listener) {
    this.game = game;
    this.options = options;
    this.window = window;
    this.exchange = exchange;
    this.listener = listener;
    this.clock = new StepClock(settings.stepsPerSecond());
    this.writer = new FrameWriter(settings.transforms(), clock, window, faults);
  }

  /** Returns when the exchange is closed. */
  void run() {
    readKeyboard(-1);
    game.initialise(this);
    long previous = System.nanoTime();
    for (long number = 0; awaitTurn(Phase.UPDATE); number++) {
      listener.began(Phase.UPDATE);
      long now = System.nanoTime();
      long elapsed =
          options
              .conductor()
              .gameNanos(options.fixedTime() ? RunOptions.FRAME_NANOS : now - previous);
      previous = now;
      int steps = update(number, number == 0 ? 0 : elapsed);

      listener.began(Phase.APPLICATION_WAIT);
      Frame frame = exchange.awaitEmptyFrame();
      if (frame == null || !awaitTurn(Phase.SUBMIT)) {
        return;
      }

      listener.began(Phase.SUBMIT);
      writer.fill(frame, game);
      listener.filled(keyboard.read(), steps);
      exchange.submit();
    }
  }

  /** Waits only while a host holds the engine. False once the exchange is closed. */
  private boolean awaitTurn(Phase phase) {
    while (!exchange.isClosed() && !options.conductor().mayBegin(phase)) {
      listener.began(Phase.APPLICATION_WAIT);
      LockSupport.park(this);
      Thread.interrupted(); // Or an interrupt that the game left behind would end every park.
    }
    return !exchange.isClosed();
  }

  private int update(long number, long elapsedNanos) {
    readKeyboard(number);
    game.input(keyboard);
    int steps = clock.advance(elapsedNanos);
    for (int i = 0; i < steps; i++) {
      game.step(clock.stepSeconds());
    }
    // Only just after a step: a velocity changed between steps would make predictions jump.
    if (steps > 0) {
      game.simulationInput(keyboard);
      keyboard.markAllRead();
    }
    return steps;
  }

  private void readKeyboard(long number) {
    keyboard.set(window.keys() | options.scriptedKeys().applyAsLong(number));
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
