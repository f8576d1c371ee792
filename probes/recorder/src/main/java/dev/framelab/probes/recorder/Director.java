package dev.framelab.probes.recorder;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.recorder.wire.Launch;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Takes the host's commands and answers the engine's questions. {@link Tempo} decides the game's
 * time, {@link SubmitGate} holds the application thread, and {@link Stepper} the render thread.
 */
final class Director implements Conductor {
  private final Queue<Command> commands = new ConcurrentLinkedQueue<>();
  private final Tempo tempo;
  private final WindowState window;
  private volatile @Nullable Stage stage;

  /** These exist only once the engine has started, and commands may come before that. */
  private record Stage(FrameRecorder frames, Stepper stepper, Thread render) {}

  Director(Launch.Start start, WindowState window) {
    this.tempo = new Tempo(start);
    this.window = window;
  }

  void started(FrameRecorder frames, PauseView view, Outbox outbox) {
    stage = new Stage(frames, new Stepper(tempo, frames, view, outbox), Thread.currentThread());
  }

  /** Any thread: obeys a command now, or queues it for the render thread's next phase. */
  void accept(Command command) {
    if (command instanceof Command.Turn turn) {
      tempo.dials = turn.dials();
    } else if (command instanceof Command.PopOut pop) {
      window.setPoppedOut(pop.out());
    } else if (command instanceof Command.Stop) {
      window.requestClose();
    } else {
      commands.add(command);
    }
    Stage on = stage;
    if (on != null) {
      LockSupport.unpark(on.render());
    }
  }

  /** Any thread: whether the engine is paused and not in the middle of a step. */
  boolean atRest() {
    Stage on = stage;
    return on != null && on.stepper().atRest();
  }

  /** Any thread: a fault has occurred for the first time, in the making of that frame. */
  void faultOccurred(String id, long frame) {
    if (tempo.dials.freezeOnFinding()) {
      requireNonNull(stage).stepper().freezer.fault(id, frame);
    }
  }

  void began(Phase phase) {
    Stage on = requireNonNull(stage);
    if (phase == Phase.UPDATE) {
      on.frames().addWork(phase, tempo.dials.applicationWorkMs());
    } else if (phase == Phase.DRAW) {
      on.frames().addWork(phase, tempo.dials.renderWorkMs());
    } else if (phase == Phase.APPLICATION_WAIT) {
      on.stepper().gate.rest();
      if (tempo.paused) {
        LockSupport.unpark(on.render()); // The next step waits for this thread to settle.
      }
    }
  }

  @Override
  public long gameNanos(long elapsedNanos) {
    return tempo.gameNanos(elapsedNanos);
  }

  @Override
  public boolean batches() {
    return tempo.dials.batched();
  }

  @Override
  public boolean mayBegin(Phase phase) {
    Stage on = requireNonNull(stage);
    Stepper stepper = on.stepper();
    if (phase.onApplicationThread()) {
      return stepper.gate.tryPass();
    }
    if (commands.isEmpty() && !stepper.mightStop(phase)) {
      return stepper.run(phase);
    }
    on.frames().enterProbe();
    for (Command command = commands.poll(); command != null; command = commands.poll()) {
      stepper.obey(command, phase);
    }
    boolean may = stepper.mayBegin(phase);
    on.frames().leaveProbe();
    return may;
  }
}
