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
import java.util.TreeMap;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/** The one model of a run, filled from its notices and frames. Any thread may use it. */
public final class Capture {
  public static final int MAX_STATES = 16;
  private static final int STATE_PICTURE_SIDE = 1024;

  private final RunPlan plan;
  private final Deque<FrameRecord> frames = new ArrayDeque<>();
  private final AssetLedger assets = new AssetLedger();
  private final Map<Long, Snapshot.StatePicture> states = new LinkedHashMap<>();
  private final Map<Integer, Notice.FaultSeen> faults = new TreeMap<>();
  private final Map<Integer, String> shaderErrors = new TreeMap<>();
  private final LatestPicture picture = new LatestPicture();
  private final LogLines log = new LogLines();
  private Notice.@Nullable Started started;
  private Notice.@Nullable Ended ended;
  private @Nullable JavaSizes sizes;
  private String stalledStack = "";
  private int[] lastPairs = new int[0];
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

  /** Where the application thread was when last seen making no frames, or empty. */
  public synchronized String stalledStack() {
    return stalledStack;
  }

  public synchronized Snapshot snapshot() {
    long first = frames.isEmpty() ? plan.warmup() : frames.getFirst().number();
    return new Snapshot(
        plan,
        started,
        List.copyOf(frames),
        lastPairs,
        pixels,
        assets.histories(first),
        assets.forgotten(),
        List.copyOf(states.values()),
        sizes,
        List.copyOf(faults.values()),
        List.copyOf(shaderErrors.values()),
        ended);
  }

  public synchronized void accept(Notice notice) {
    if (notice instanceof Notice.Started start) {
      started = start;
    } else if (notice instanceof Notice.AssetLoaded asset) {
      assets.loaded(asset);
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
    } else if (notice instanceof Notice.Survived survivor) {
      assets.survived(survivor);
    } else if (notice instanceof Notice.Ended end && ended == null) {
      ended = end;
    }
  }

  /** Takes a {@link FrameMessage}, and its picture if it came with one. */
  public synchronized void accept(DirectBuffer message, @Nullable IntBuffer bottomRowFirst) {
    FrameRecord frame = FrameDecoder.record(message);
    lastFrame = frame.number();
    stalledStack = "";
    int width = (int) message.getLong(FrameMessage.WIDTH);
    int height = (int) message.getLong(FrameMessage.HEIGHT);
    pixels = (long) width * height;
    boolean kept = frame.number() >= plan.warmup() || plan.measurement() == null;
    if (kept) {
      keep(frame);
      lastPairs = FrameDecoder.pairs(message, lastPairs);
    }
    long first = frames.isEmpty() ? plan.warmup() : frames.getFirst().number();
    FrameDecoder.changes(message, (id, count) -> assets.changed(id, count, first));
    if (frame.number() % 256 == 0) {
      assets.dropBefore(first);
    }
    if (bottomRowFirst != null) {
      picture.set(width, height, bottomRowFirst);
      if (kept) {
        keepState(frame);
      }
    }
  }

  private void keep(FrameRecord frame) {
    // A live run shows its warm-up frames only until it has better.
    if (frame.number() >= plan.warmup()
        && !frames.isEmpty()
        && frames.getFirst().number() < plan.warmup()) {
      frames.clear();
    }
    frames.add(frame);
    if (frames.size() > plan.framesKept()) {
      frames.removeFirst();
    }
  }

  private void keepState(FrameRecord frame) {
    long keys = frame.keysRead() & requireNonNull(started).stateKeys();
    if (states.size() < MAX_STATES && !states.containsKey(keys)) {
      picture.read(
          p ->
              states.put(
                  keys,
                  new Snapshot.StatePicture(
                      keys, frame.number(), p.copyWithin(STATE_PICTURE_SIDE))));
    }
  }
}
