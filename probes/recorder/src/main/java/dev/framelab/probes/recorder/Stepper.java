package dev.framelab.probes.recorder;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.recorder.wire.Notice;

/**
 * Pauses, steps and resumes the engine, on the render thread and between its phases. A paused
 * engine takes one step at a time, in the order swap, submit the next frame, draw, present,
 * release.
 */
final class Stepper {
  final Freezer freezer = new Freezer();
  final SubmitGate gate;
  private final Tempo tempo;
  private final FrameRecorder frames;
  private final PauseView view;
  private final Outbox outbox;
  private volatile boolean atRest;
  private boolean inSeries;
  private boolean pauseWanted;
  private int phasesOwed; // These single steps have been asked for and not yet taken.
  private long runToFrame = -1; // A frame step goes on until this frame has been presented.
  private long lastPausedFrame = -1;
  private String reason = "";

  Stepper(Tempo tempo, FrameRecorder frames, PauseView view, Outbox outbox) {
    this.gate = new SubmitGate(frames);
    this.tempo = tempo;
    this.frames = frames;
    this.view = view;
    this.outbox = outbox;
  }

  /** Any thread: whether the engine is paused and not in the middle of a step. */
  boolean atRest() {
    return atRest;
  }

  /** Whether the engine is paused or might pause here. If not, {@link #run} is all it needs. */
  boolean mightStop(Phase phase) {
    return tempo.paused
        || pauseWanted
        || (phase == Phase.RELEASE && (freezer.hasFault() || tempo.dials.freezeOverBudget()));
  }

  /** Lets the phase begin. The in-series dial is heeded only between frames, before a swap. */
  boolean run(Phase phase) {
    if (phase == Phase.SWAP) {
      followDials();
      gate.allow(inSeries ? frames.framesDone() + 1 : SubmitGate.ANY);
    }
    return true;
  }

  /** Whether the phase may begin. A pause starts only before a release, with the frame intact. */
  boolean mayBegin(Phase phase) {
    long frame = frames.framesDone();
    if (!tempo.paused && phase == Phase.RELEASE && frame > lastPausedFrame) {
      reason = freezer.reason(frames, tempo.dials);
      if (pauseWanted || !reason.isEmpty()) {
        pause(frame);
      }
    }
    if (!tempo.paused) {
      return run(phase);
    }
    tempo.timeLost = true;
    frames.interrupted();
    return gate.isSettled() && step(phase, frame);
  }

  void obey(Command command, Phase phase) {
    if (command instanceof Command.Inspect inspect) {
      view.request(inspect);
    } else if (command instanceof Command.Move move) {
      Command.Motion motion = move.motion();
      if (!tempo.paused) {
        pauseWanted = motion != Command.Motion.RESUME;
      } else if (motion == Command.Motion.RESUME) {
        resume();
      } else if (motion == Command.Motion.STEP_PHASE) {
        phasesOwed++;
      } else if (motion == Command.Motion.STEP_FRAME) {
        long presented = frames.framesDone() - (phase == Phase.RELEASE ? 0 : 1);
        runToFrame = Math.max(runToFrame, presented) + 1;
      }
    }
  }

  /** The application thread may be half-way through the next frame, so it may finish that. */
  private void pause(long frame) {
    frames.shown(view.structureOf(frame));
    pauseWanted = false;
    tempo.paused = true;
    gate.allowAtMost(frame + 2);
  }

  private void resume() {
    tempo.paused = false;
    phasesOwed = 0;
    runToFrame = -1;
    move();
    gate.allow(inSeries ? Math.max(gate.allowed(), frames.framesDone() + 1) : SubmitGate.ANY);
    outbox.post(new Notice.Moving(true));
  }

  /** Lets one of the waiting threads take a step that is owed. True if it is the render thread. */
  private boolean step(Phase phase, long frame) {
    long swapped = phase == Phase.SWAP ? frame : frame + 1;
    if (phase == Phase.SWAP) {
      followDials();
    }
    boolean submit = gate.allowed() == swapped && (phase == Phase.SWAP || !inSeries);
    if (phase == Phase.RELEASE) {
      lastPausedFrame = frame;
      if (reason.isEmpty()) {
        reason = freezer.takeFault(frame);
      }
      frames.shown(view.structureOf(frame));
      if (!frames.sendEarly()) {
        return false;
      }
      if (frame >= runToFrame) {
        runToFrame = -1;
      }
    }
    if (runToFrame < 0 && phasesOwed == 0) {
      frames.clock().stop();
      atRest = true;
      view.show(reason, submit ? Phase.SUBMIT : phase, phase, frame, gate.allowed());
      return false;
    }
    if (runToFrame < 0) {
      phasesOwed--;
    }
    if (atRest) {
      outbox.post(new Notice.Moving(false));
    }
    move();
    if (submit) {
      gate.allow(gate.allowed() + 1);
    }
    return !submit;
  }

  private void move() {
    atRest = false;
    reason = "";
    view.forget();
    frames.clock().resume();
  }

  private void followDials() {
    inSeries = tempo.dials.inSeries();
    frames.setInSeries(inSeries);
  }
}
