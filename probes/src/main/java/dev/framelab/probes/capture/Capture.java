package dev.framelab.probes.capture;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.memory.JavaSizes;
import dev.framelab.probes.wire.FrameMessage;
import dev.framelab.probes.wire.Notice;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/** The one model of a run, filled from its notices and frames. Any thread may use it. */
public final class Capture {
  public static final int MAX_STATES = 16;
  private static final int STATE_PICTURE_SIDE = 1024;

  private final RunPlan plan;
  private final Deque<FrameRecord> frames = new ArrayDeque<>();
  private final PairLists pairs = new PairLists();
  private final AssetLedger assets = new AssetLedger();
  private final Map<Long, Snapshot.StatePicture> states = new LinkedHashMap<>();
  private final Map<Integer, Notice.FaultSeen> faults = new TreeMap<>();
  private final Map<Integer, String> shaderErrors = new TreeMap<>();
  private final LatestPicture picture = new LatestPicture();
  private final StillMaker stillMaker = new StillMaker();
  private final Stills stills = new Stills();
  private final LogLines log = new LogLines();
  private Notice.@Nullable Started started;
  private Notice.@Nullable Paused paused;
  private Notice.@Nullable Ended ended;
  private Notice.OwnWindow ownWindow = Notice.OwnWindow.CLOSED;
  private @Nullable InspectedFrame inspected;
  private @Nullable JavaSizes sizes;
  private String stalledStack = "";
  private boolean still;
  private long callsSkipped;
  private long pixels;
  private long lastFrame = -1;

  public Capture(RunPlan plan) {
    this.plan = plan;
  }

  public LatestPicture picture() {
    return picture;
  }

  public LogLines log() {
    return log;
  }

  /** The number of the newest frame, warm-up included, or -1. */
  public synchronized long lastFrame() {
    return lastFrame;
  }

  /** The keys that the game had read in the newest frame. */
  public synchronized long keysRead() {
    return frames.isEmpty() ? 0 : frames.getLast().keysRead();
  }

  /** Where the application thread was when last seen making no frames, or empty. */
  public synchronized String stalledStack() {
    return stalledStack;
  }

  /** Whether the engine is paused, and not in the middle of a step. */
  public synchronized boolean isStill() {
    return still;
  }

  public synchronized Notice.OwnWindow ownWindow() {
    return ownWindow;
  }

  /** The newest answer about the paused frame. */
  public synchronized Optional<InspectedFrame> inspected() {
    return Optional.ofNullable(inspected);
  }

  public synchronized Snapshot snapshot() {
    return new Snapshot(
        plan,
        started,
        List.copyOf(frames),
        pairs.copy(),
        pixels,
        assets.histories(firstMeasured()),
        assets.forgotten(),
        callsSkipped,
        List.copyOf(states.values()),
        stills.copy(),
        sizes,
        List.copyOf(faults.values()),
        List.copyOf(shaderErrors.values()),
        log.tail(),
        paused,
        ended);
  }

  public synchronized void accept(Notice notice) {
    if (notice instanceof Notice.Started start) {
      started = start;
    } else if (notice instanceof Notice.AssetLoaded asset) {
      assets.loaded(asset);
    } else if (notice instanceof Notice.GameCall call) {
      assets.called(call);
    } else if (notice instanceof Notice.CallsSkipped skipped) {
      callsSkipped = skipped.total();
    } else if (notice instanceof Notice.Measured measured) {
      sizes = measured.sizes();
    } else if (notice instanceof Notice.FaultSeen fault) {
      faults.put(fault.index(), fault);
    } else if (notice instanceof Notice.Line line) {
      log.add(new LogLines.Entry(lastFrame, line.source(), line.text()));
    } else if (notice instanceof Notice.Reloaded reloaded) {
      shaderErrors.compute(reloaded.asset(), (id, previous) -> reloaded.error());
    } else if (notice instanceof Notice.Stalled stalled) {
      stalledStack = stalled.stack();
    } else if (notice instanceof Notice.Paused pause) {
      paused = pause;
      still = true;
    } else if (notice instanceof Notice.Moving moving) {
      move(moving.resumed());
    } else if (notice instanceof Notice.OwnWindow window) {
      ownWindow = window;
    } else if (notice instanceof Notice.Survived survivor) {
      assets.survived(survivor);
    } else if (notice instanceof Notice.Ended end && ended == null) {
      ended = end;
      ownWindow = Notice.OwnWindow.CLOSED;
      move(true);
    }
  }

  /** Takes an inspector's answer, and the picture that came with it. */
  void accept(Notice.Inspected answer, IntBuffer bottomRowFirst) {
    int width = answer.picture().width();
    int height = answer.picture().height();
    Picture copy = Picture.flipped(width, height, bottomRowFirst, new int[width * height]);
    synchronized (this) {
      inspected = new InspectedFrame(answer, copy);
    }
  }

  /** Takes a {@link FrameMessage}, and its picture if it came with one. One thread calls it. */
  public void accept(DirectBuffer message, @Nullable IntBuffer bottomRowFirst) {
    FrameRecord frame = FrameDecoder.record(message);
    int width = (int) message.getLong(FrameMessage.WIDTH);
    int height = (int) message.getLong(FrameMessage.HEIGHT);
    // Copying and compressing are slow, and the window must not wait for them.
    Picture whole = bottomRowFirst == null ? null : picture.set(width, height, bottomRowFirst);
    Still small = whole == null ? null : stillMaker.of(frame.number(), whole);
    synchronized (this) {
      pixels = (long) width * height;
      keep(frame, message);
      if (whole != null && small != null) {
        stills.add(small, frames.getFirst().number());
        keepState(frame, whole);
      }
    }
  }

  /** During a step, the pause before it stays on show. */
  private void move(boolean resumed) {
    still = false;
    inspected = null;
    if (resumed) {
      paused = null;
    }
  }

  private void keep(FrameRecord frame, DirectBuffer message) {
    lastFrame = frame.number();
    stalledStack = "";
    frames.add(frame);
    if (frames.size() > plan.framesKept()) {
      frames.removeFirst();
    }
    pairs.add(frame.number(), message);
    long firstMeasured = firstMeasured();
    FrameDecoder.changes(message, (id, count) -> assets.changed(id, count, firstMeasured));
    if (frame.number() % 256 == 0) {
      assets.dropBefore(frames.getFirst().number());
      pairs.dropBefore(frames.getFirst().number());
    }
  }

  private long firstMeasured() {
    return Math.max(plan.warmup(), frames.isEmpty() ? 0 : frames.getFirst().number());
  }

  private void keepState(FrameRecord frame, Picture whole) {
    long keys = frame.keysRead() & requireNonNull(started).stateKeys();
    boolean counts = frame.number() >= plan.warmup() || plan.measurement() == null;
    if (counts && states.size() < MAX_STATES && !states.containsKey(keys)) {
      states.put(
          keys,
          new Snapshot.StatePicture(keys, frame.number(), whole.copyWithin(STATE_PICTURE_SIDE)));
    }
  }
}
