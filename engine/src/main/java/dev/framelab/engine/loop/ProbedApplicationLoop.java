package dev.framelab.engine.loop;

import dev.framelab.engine.frame.Frame;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Wraps each phase of the application loop: asks the conductor first, and tells the listener. */
final class ProbedApplicationLoop extends ApplicationLoop {
  private final Conductor conductor;
  private final EngineListener listener;
  private final ProbedKeyboard keyboard;
  private int steps;

  ProbedApplicationLoop(EngineRun run) {
    this(run, new ProbedKeyboard(run));
  }

  private ProbedApplicationLoop(EngineRun run, ProbedKeyboard keyboard) {
    super(run, keyboard);
    this.keyboard = keyboard;
    conductor = run.options.conductor();
    listener = run.listener;
  }

  @Override
  boolean goesOn() {
    return awaitTurn(Phase.UPDATE);
  }

  @Override
  int update(long number) {
    listener.began(Phase.UPDATE);
    steps = super.update(number);
    return steps;
  }

  @Override
  @Nullable Frame awaitEmptyFrame() {
    listener.began(Phase.APPLICATION_WAIT);
    Frame frame = super.awaitEmptyFrame();
    return frame != null && awaitTurn(Phase.SUBMIT) ? frame : null;
  }

  @Override
  void fill(Frame frame) {
    listener.began(Phase.SUBMIT);
    super.fill(frame);
    listener.filled(keyboard.takeRead(), steps);
  }

  @Override
  long elapsedNanos() {
    return conductor.gameNanos(super.elapsedNanos());
  }

  /** Waits while the conductor refuses the phase. Returns false if the run is ending. */
  private boolean awaitTurn(Phase phase) {
    while (super.goesOn() && !conductor.mayBegin(phase)) {
      listener.began(Phase.APPLICATION_WAIT);
      LockSupport.park(this);
      Thread.interrupted(); // An interrupt that the game left set would end every later park.
    }
    return super.goesOn();
  }
}
