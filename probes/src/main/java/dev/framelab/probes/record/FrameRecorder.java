package dev.framelab.probes.record;

import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.wire.FrameMessage;
import dev.framelab.probes.wire.Notice;
import java.util.concurrent.locks.LockSupport;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.RingBuffer;

/** The frame path of the probes: one message a frame, with no allocation. */
@SuppressWarnings("EnumOrdinal")
final class FrameRecorder {
  private static final Phase[] PHASES = Phase.values();

  private final ThreadMeter application = new ThreadMeter();
  private final ThreadMeter render = new ThreadMeter();
  private final long origin = System.nanoTime();
  private final Thread renderThread = Thread.currentThread();
  private final Thread applicationThread;
  private final RingBuffer ring;
  private final Outbox outbox;
  private final AssetTable assets;
  private final PictureLender pictures;
  private final boolean lossless;
  private final long stateKeys;
  private final UnsafeBuffer message;

  /** The application thread's part of frames A and B. The hand-off guards them like the frames. */
  private final UnsafeBuffer[] filled = {head(), head()};

  private volatile long framesFilled;
  private volatile long framesDone;
  private long lastShown;
  private int length;

  FrameRecorder(
      Notice.Started started,
      Thread applicationThread,
      RingBuffer ring,
      Outbox outbox,
      AssetTable assets,
      PictureLender pictures,
      boolean lossless) {
    this.applicationThread = applicationThread;
    this.ring = ring;
    this.outbox = outbox;
    this.assets = assets;
    this.pictures = pictures;
    this.lossless = lossless;
    this.stateKeys = started.stateKeys();
    this.message =
        new UnsafeBuffer(
            new byte[FrameMessage.change(started.capacity(), FrameMessage.MAX_CHANGES)]);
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
    // The first frame must not be charged with the game's initialisation.
    if ((phase == Phase.UPDATE && framesFilled == 0) || (phase == Phase.SWAP && framesDone == 0)) {
      meter.reset();
    }
    meter.begin(phase, now());
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes it.
  void filled(long keysRead, int steps) {
    application.end(now());
    UnsafeBuffer part = filled[(int) (framesFilled & 1)];
    application.takeInto(part, FrameMessage.APPLICATION_BYTES);
    part.putLong(FrameMessage.KEYS_READ, keysRead);
    part.putLong(FrameMessage.STEPS, steps);
    framesFilled++;
  }

  void shown(Frame frame) {
    long now = now();
    render.end(now);
    UnsafeBuffer part = filled[(int) (framesDone & 1)];
    if (framesDone == 0) {
      lastShown = part.getLong(FrameMessage.phaseStart(Phase.UPDATE.ordinal()));
    }
    message.putBytes(0, part, 0, part.capacity());
    message.putLong(FrameMessage.NUMBER, framesDone);
    message.putLong(FrameMessage.FRAME_NANOS, now - lastShown);
    message.putLong(FrameMessage.DROPPED, frame.dropped());
    length = assets.stage(frame, message);
    message.putLong(FrameMessage.NOTICES_BEFORE, outbox.posted());
    lastShown = now;
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes it.
  void released() {
    long now = now();
    render.end(now);
    render.takeInto(message, FrameMessage.RENDER_BYTES);
    UnsafeBuffer part = filled[(int) (framesDone & 1)];
    for (Phase phase : PHASES) {
      if (phase.onApplicationThread()) {
        int at = FrameMessage.phaseStart(phase.ordinal());
        message.putBytes(at, part, at, 2 * Long.BYTES);
      }
    }
    long state = message.getLong(FrameMessage.KEYS_READ) & stateKeys;
    boolean lent = pictures.offer(message, framesDone, state, now);
    if (send()) {
      assets.commit();
    } else if (lent) {
      pictures.takeBack();
    }
    framesDone++;
  }

  /** Takes what the probes have allocated since {@code mark} off the calling thread's account. */
  void excuseSince(long mark) {
    if (Thread.currentThread() == applicationThread) {
      application.excuse(ThreadMeter.allocated() - mark);
    } else if (Thread.currentThread() == renderThread) {
      render.excuse(ThreadMeter.allocated() - mark);
    }
  }

  private boolean send() {
    while (!ring.write(FrameMessage.TYPE, message, 0, length)) {
      if (!lossless) {
        return false;
      }
      LockSupport.parkNanos(100_000);
    }
    return true;
  }

  private long now() {
    return System.nanoTime() - origin;
  }

  private static UnsafeBuffer head() {
    return new UnsafeBuffer(new byte[FrameMessage.mesh(0)]);
  }
}
