package dev.framelab.probes.record;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.Phase;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.probes.wire.Command;
import dev.framelab.probes.wire.Dials;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Stops, steps and slows the engine as the host commands.
 *
 * <p>The render thread makes every decision, between its phases. It steers the application thread
 * with one number: how many frames that thread may fill. A paused engine takes its steps one at a
 * time, in the order swap, submit the next frame, draw, present, release.
 */
final class Director implements Conductor {
  private static final long ANY = Long.MAX_VALUE;

  private final Queue<Command> commands = new ConcurrentLinkedQueue<>();
  private final Freezer freezer = new Freezer();
  private final WindowState window;
  private final Outbox outbox;
  private volatile @Nullable Stage stage;
  private volatile Dials dials;
  private volatile long submitsAllowed;
  private volatile boolean applicationResting;
  private volatile boolean paused;
  private volatile boolean still;
  private volatile boolean timeLost;

  // The render thread's own.
  private boolean inSeries;
  private boolean pauseWanted;
  private int phasesOwed;
  private long runToFrame = -1;
  private long lastPausedFrame = -1;
  private String reason = "";

  /** What exists only once the engine has started. */
  record Stage(FrameRecorder frames, PauseView view, Thread application, Thread render) {}

  Director(Launch.Start start, WindowState window, Outbox outbox) {
    this.window = window;
    this.outbox = outbox;
    dials = start.dials();
    paused = start.paused();
  }

  void started(Stage stage) {
    this.stage = stage;
  }

  /** Any thread. */
  void accept(Command command) {
    if (command instanceof Command.Turn turn) {
      dials = turn.dials();
    } else if (command instanceof Command.PopOut pop) {
      window.setPoppedOut(pop.out());
    } else if (command instanceof Command.Stop) {
      window.requestClose();
    } else {
      commands.add(command);
    }
    Stage started = stage;
    if (started != null) {
      LockSupport.unpark(started.render());
    }
  }

  /** Any thread: whether the engine is paused and not in the middle of a step. */
  boolean isStill() {
    return still;
  }

  /** Any thread: a fault has occurred for the first time, in the making of that frame. */
  void faultOccurred(String id, long frame) {
    if (dials.freezeOnFinding()) {
      freezer.fault(id, frame);
    }
  }

  void began(Phase phase) {
    Stage on = requireNonNull(stage);
    if (phase == Phase.UPDATE) {
      on.frames().addWork(phase, dials.applicationWorkMs());
    } else if (phase == Phase.DRAW) {
      on.frames().addWork(phase, dials.renderWorkMs());
    } else if (phase == Phase.APPLICATION_WAIT) {
      applicationResting = true;
      if (paused) {
        LockSupport.unpark(on.render());
      }
    }
  }

  /** A stepped frame counts as 1/60 s, however long the user looked at it. */
  @Override
  public long gameNanos(long elapsedNanos) {
    long nanos = timeLost ? RunOptions.FRAME_NANOS : elapsedNanos;
    if (timeLost && !paused) {
      timeLost = false;
    }
    return (long) (nanos * dials.speed());
  }

  @Override
  public boolean batches() {
    return dials.batched();
  }

  @Override
  public boolean mayBegin(Phase phase) {
    Stage on = requireNonNull(stage);
    if (phase.onApplicationThread()) {
      boolean may = on.frames().framesFilled() < submitsAllowed;
      if (may) {
        applicationResting = false;
      }
      return may;
    }
    if (!paused && !pauseWanted && commands.isEmpty() && !mayFreeze(phase)) {
      return run(on, phase);
    }
    long mark = ThreadMeter.allocated();
    boolean may = direct(on, phase);
    on.frames().excuseSince(mark);
    return may;
  }

  private boolean mayFreeze(Phase phase) {
    return phase == Phase.RELEASE && (freezer.hasFault() || dials.freezeOverBudget());
  }

  /** The way that the threads run changes only before a swap, when no frame is half filled. */
  private boolean run(Stage on, Phase phase) {
    if (phase == Phase.SWAP) {
      followDials(on);
      allow(on, inSeries ? on.frames().framesDone() + 1 : ANY);
    }
    return true;
  }

  private boolean direct(Stage on, Phase phase) {
    for (Command command = commands.poll(); command != null; command = commands.poll()) {
      obey(on, command, phase);
    }
    long frame = on.frames().framesDone();
    if (!paused && phase == Phase.RELEASE && frame > lastPausedFrame) {
      reason = freezer.reason(on.frames(), dials);
      if (pauseWanted || !reason.isEmpty()) {
        pause(on, frame);
      }
    }
    if (!paused) {
      return run(on, phase);
    }
    timeLost = true;
    on.frames().interrupted();
    boolean settled = on.frames().framesFilled() == submitsAllowed && applicationResting;
    return settled && step(on, phase, frame);
  }

  private void obey(Stage on, Command command, Phase phase) {
    if (command instanceof Command.Inspect inspect) {
      on.view().request(inspect);
    } else if (command instanceof Command.Move move) {
      Command.Motion motion = move.motion();
      if (!paused) {
        pauseWanted = motion != Command.Motion.RESUME;
      } else if (motion == Command.Motion.RESUME) {
        resume(on);
      } else if (motion == Command.Motion.STEP_PHASE) {
        phasesOwed++;
      } else if (motion == Command.Motion.STEP_FRAME) {
        long presented = on.frames().framesDone() - (phase == Phase.RELEASE ? 0 : 1);
        runToFrame = Math.max(runToFrame, presented) + 1;
      }
    }
  }

  /** The next frame may be half filled, and is let finish. */
  private void pause(Stage on, long frame) {
    on.frames().shown(on.view().structureOf(frame));
    pauseWanted = false;
    paused = true;
    submitsAllowed = Math.min(submitsAllowed, frame + 2);
  }

  private void resume(Stage on) {
    paused = false;
    phasesOwed = 0;
    runToFrame = -1;
    move(on);
    allow(on, inSeries ? Math.max(submitsAllowed, on.frames().framesDone() + 1) : ANY);
    outbox.post(new Notice.Moving(true));
  }

  /** Both threads are at rest. Lets one of them take one step, if any is owed. */
  private boolean step(Stage on, Phase phase, long frame) {
    long swapped = phase == Phase.SWAP ? frame : frame + 1;
    if (phase == Phase.SWAP) {
      followDials(on);
    }
    boolean submit = submitsAllowed == swapped && (phase == Phase.SWAP || !inSeries);
    if (phase == Phase.RELEASE) {
      lastPausedFrame = frame;
      if (reason.isEmpty()) {
        reason = freezer.takeFault(frame);
      }
      on.frames().shown(on.view().structureOf(frame));
      if (!on.frames().sendEarly()) {
        return false;
      }
      if (frame >= runToFrame) {
        runToFrame = -1;
      }
    }
    if (runToFrame < 0 && phasesOwed == 0) {
      on.frames().clock().stop();
      still = true;
      on.view().show(reason, submit ? Phase.SUBMIT : phase, phase, frame, submitsAllowed);
      return false;
    }
    if (runToFrame < 0) {
      phasesOwed--;
    }
    if (still) {
      outbox.post(new Notice.Moving(false));
    }
    move(on);
    if (submit) {
      allow(on, submitsAllowed + 1);
    }
    return !submit;
  }

  private void move(Stage on) {
    still = false;
    reason = "";
    on.view().forget();
    on.frames().clock().resume();
  }

  private void followDials(Stage on) {
    inSeries = dials.inSeries();
    on.frames().setInSeries(inSeries);
  }

  private void allow(Stage on, long submits) {
    if (submitsAllowed != submits) {
      submitsAllowed = submits;
      LockSupport.unpark(on.application());
    }
  }
}
