package dev.framelab.probes.recorder;

import dev.framelab.engine.backend.Screen;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.common.steering.BusyTime;
import dev.framelab.probes.jvm.CollectorMeter;
import dev.framelab.probes.jvm.RunClock;
import dev.framelab.probes.recorder.wire.FrameMessage;
import dev.framelab.probes.recorder.wire.WallClock;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/** The frame path of the probes: one message a frame, with no allocation. */
@SuppressWarnings({"EnumOrdinal", "NonAtomicVolatileUpdate"}) // One thread writes each counter.
final class FrameRecorder {
  private static final Phase[] PHASES = Phase.values();

  final Thread applicationThread;
  final ThreadMeter application = new ThreadMeter();
  final WorkGate applicationGate;
  private final ThreadMeter render = new ThreadMeter();
  final CollectorMeter collections = new CollectorMeter();
  private final KeyPresses presses = new KeyPresses();
  private final RunClock clock;
  private final Thread renderThread = Thread.currentThread();
  private final Screen screen;
  private final AssetTable assets;
  private final FrameSender sender;
  private final MarkRecorder marks;
  private final UnsafeBuffer message;

  /** The application thread's figures for frames A and B, which change hands with the frames. */
  private final UnsafeBuffer[] filled = {head(), head()};

  /** The zones and counters of those two frames. */
  private final MarksWriter[] marked = {new MarksWriter(), new MarksWriter()};

  private volatile long framesFilled;
  private volatile long framesDone;
  private int applicationWorkMs;
  private int renderWorkMs;
  private boolean inSeries;
  private boolean batched;
  private int drawCalls;
  private int binds;
  private long lastStepped = -1;
  private long lastShown;
  private int length;
  private boolean staged;
  private boolean sent;

  FrameRecorder(
      Thread applicationThread,
      Screen screen,
      int capacity,
      AssetTable assets,
      FrameSender sender,
      MarkRecorder marks,
      RunClock clock) {
    this.marks = marks;
    marks.setApplicationThread(applicationThread);
    this.clock = clock;
    applicationGate = new WorkGate(application, clock);
    this.applicationThread = applicationThread;
    this.screen = screen;
    this.assets = assets;
    this.sender = sender;
    this.message =
        new UnsafeBuffer(new byte[FrameMessage.change(capacity, FrameMessage.MAX_CHANGES)]);
  }

  RunClock clock() {
    return clock;
  }

  long framesDone() {
    return framesDone;
  }

  /** The number of the frame that is being filled, or will be next. */
  long framesFilled() {
    return framesFilled;
  }

  void began(Phase phase) {
    ThreadMeter meter = phase.onApplicationThread() ? application : render;
    if (meter == application) {
      marks.phaseEnded();
    }
    // The first frame must not be charged with the game's initialisation.
    if (phase == Phase.UPDATE && framesFilled == 0) {
      marks.takeInto(marked[0], 0);
      marked[0].discard();
      meter.reset();
    } else if (phase == Phase.SWAP && framesDone == 0) {
      collections.read();
      meter.reset();
    }
    meter.begin(phase, clock.now());
    if (meter == application && !phase.isWait()) {
      applicationGate.pass();
    }
  }

  /** Keeps the phase's thread busy for that long, as more work would. */
  void addWork(Phase phase, int millis) {
    if (phase.onApplicationThread()) {
      applicationWorkMs = millis;
    } else {
      renderWorkMs = millis;
    }
    if (millis > 0) {
      long until = System.nanoTime() + millis * 1_000_000L;
      while (System.nanoTime() - until < 0) {
        Thread.onSpinWait();
      }
      (phase.onApplicationThread() ? application : render).work.countAsWork(clock.now());
    }
  }

  /** Render thread: notes that the two threads take turns, instead of overlapping. */
  void setInSeries(boolean inSeries) {
    this.inSeries = inSeries;
  }

  /** Render thread: marks the frames under way as stepped, since a pause distorts their times. */
  void interrupted() {
    lastStepped = framesFilled;
  }

  /** Application thread: notes when a key went down. A time of 0 means just now. */
  void pressed(long key, long micros) {
    enterProbe();
    long age = micros == 0 ? 0 : Math.max(0, WallClock.nowMicros() - micros);
    leaveProbe();
    long at = clock.now() - age * 1000;
    presses.press(key, framesFilled > 0 && at > clock.lastResumed() ? at : KeyPresses.NONE);
  }

  void filled(long keysRead, int steps) {
    marks.phaseEnded();
    long now = clock.now();
    application.end(now);
    if (marks.isUsed()) {
      application.enterProbe(now);
      marks.takeInto(marked[(int) (framesFilled & 1)], framesFilled);
      application.leaveProbe(clock.now());
    }
    UnsafeBuffer part = filled[(int) (framesFilled & 1)];
    application.takeInto(part, FrameMessage.APPLICATION);
    part.putLong(FrameMessage.KEYS_READ, keysRead);
    part.putLong(FrameMessage.STEPS, steps);
    part.putLong(FrameMessage.APPLICATION_WORK, applicationWorkMs);
    part.putLong(FrameMessage.KEY_DELAY, presses.firstRead(keysRead));
    framesFilled++;
    marks.setFrame(framesFilled);
  }

  void drew(boolean batched, int drawCalls, int binds) {
    this.batched = batched;
    this.drawCalls = drawCalls;
    this.binds = binds;
  }

  /** Builds the frame's message. A pause calls this early, and later calls then do nothing. */
  void shown(Frame frame) {
    if (staged) {
      return;
    }
    staged = true;
    long now = clock.now();
    render.end(now);
    render.enterProbe(now);
    UnsafeBuffer part = filled[(int) (framesDone & 1)];
    if (framesDone == 0) {
      lastShown = part.getLong(FrameMessage.phaseStart(Phase.UPDATE.ordinal()));
    }
    boolean stepped = framesDone <= lastStepped;
    long pressed = part.getLong(FrameMessage.KEY_DELAY);
    message.putBytes(0, part, 0, part.capacity());
    message.putLong(FrameMessage.NUMBER, framesDone);
    message.putLong(FrameMessage.FRAME_NANOS, now - lastShown);
    message.putLong(FrameMessage.DROPPED, frame.dropped());
    message.putLong(
        FrameMessage.KEY_DELAY, stepped || pressed <= clock.lastResumed() ? -1 : now - pressed);
    message.putLong(FrameMessage.GPU_NANOS, stepped ? -1 : screen.gpuNanos());
    message.putLong(FrameMessage.RENDER_WORK, renderWorkMs);
    message.putLong(FrameMessage.DRAW_CALLS, drawCalls);
    message.putLong(FrameMessage.BINDS, binds);
    message.putLong(
        FrameMessage.FLAGS,
        (inSeries ? FrameMessage.IN_SERIES : 0)
            | (stepped ? FrameMessage.STEPPED : 0)
            | (batched ? FrameMessage.BATCHED : 0));
    collections.read();
    message.putLong(FrameMessage.COLLECTIONS, collections.newPauses());
    message.putLong(FrameMessage.COLLECTION_MILLIS, collections.newMillis());
    length = assets.stage(frame, message);
    lastShown = now;
    render.leaveProbe(clock.now());
  }

  /** One thread's busy time in the frame that has just been presented. Render thread. */
  long busyNanos(boolean onApplicationThread) {
    render.end(clock.now());
    UnsafeBuffer part = filled[(int) (framesDone & 1)];
    long busy = 0;
    for (Phase phase : PHASES) {
      if (phase.onApplicationThread() == onApplicationThread) {
        long nanos =
            onApplicationThread
                ? part.getLong(FrameMessage.phaseNanos(phase.ordinal()))
                : render.nanos(phase);
        busy += BusyTime.of(nanos, phase.isWait(), /* insideWork= */ false);
      }
    }
    return busy;
  }

  /** Sends a paused frame ahead of its release, with its picture. False while it cannot yet. */
  boolean sendEarly() {
    if (!sent && sender.canLendPicture()) {
      send(true);
    }
    return sent;
  }

  void released() {
    if (sent) {
      render.forgetTimes();
    } else {
      send(false);
    }
    staged = false;
    sent = false;
    framesDone++;
  }

  /** Any thread: until {@link #leaveProbe}, its time and its bytes are not the game's. */
  void enterProbe() {
    ThreadMeter meter = callersMeter();
    if (meter != null) {
      meter.enterProbe(clock.now());
    } else {
      marks.enterGuestProbe();
    }
  }

  void leaveProbe() {
    ThreadMeter meter = callersMeter();
    if (meter == application) {
      marks.excuse(application.leaveProbe(clock.now()));
    } else if (meter == render) {
      render.leaveProbe(clock.now());
    } else {
      marks.leaveGuestProbe();
    }
  }

  /** Any thread: between the start and the end of a load, its bytes are the engine's own. */
  void loading(boolean starts) {
    ThreadMeter meter = callersMeter();
    if (meter != null && starts) {
      meter.enterLoad();
    } else if (meter != null) {
      meter.leaveLoad();
    }
  }

  /** Null on a thread that the game has started itself. */
  private @Nullable ThreadMeter callersMeter() {
    Thread caller = Thread.currentThread();
    return caller == applicationThread ? application : caller == renderThread ? render : null;
  }

  private void send(boolean withPicture) {
    long now = clock.now();
    render.end(now);
    render.takeInto(message, FrameMessage.RENDER);
    UnsafeBuffer part = filled[(int) (framesDone & 1)];
    for (Phase phase : PHASES) {
      if (phase.onApplicationThread()) {
        int at = FrameMessage.phaseStart(phase.ordinal());
        message.putBytes(at, part, at, FrameMessage.PHASE_BYTES);
      }
    }
    render.enterProbe(now); // The message has its figures, so the next frame shows this time.
    if (sender.send(message, length, marked[(int) (framesDone & 1)], now, withPicture)) {
      assets.commit();
    }
    render.leaveProbe(clock.now());
    sent = true;
  }

  private static UnsafeBuffer head() {
    return new UnsafeBuffer(new byte[FrameMessage.mesh(0)]);
  }
}
