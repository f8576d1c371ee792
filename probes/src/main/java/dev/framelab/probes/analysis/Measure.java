package dev.framelab.probes.analysis;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.capture.FrameExtras;
import dev.framelab.probes.capture.FrameRecord;
import org.jspecify.annotations.Nullable;

/** The times that are kept for each frame, in the order in which they are shown. */
public enum Measure {
  FRAME("frame", "Frame", null, "", "From one picture being shown to the next."),
  APPLICATION_BUSY("applicationBusy", "Application busy", null, "#2f81d9", "Update + submit."),
  UPDATE("update", "update", Phase.UPDATE, "#6cb6f5", "Input and simulation steps."),
  APPLICATION_WAIT("applicationWait", "wait", Phase.APPLICATION_WAIT, "", "For an empty frame."),
  SUBMIT("submit", "submit", Phase.SUBMIT, "#4fd0b0", "The game fills a frame."),
  RENDER_BUSY(
      "renderBusy", "Render busy", null, "#e0792b", "Swap + draw + present + release + loads."),
  RENDER_WAIT("renderWait", "wait", Phase.RENDER_WAIT, "", "For a filled frame."),
  SWAP(
      "swap",
      "swap",
      Phase.SWAP,
      "#f08cb8",
      "Exchanging the two frame structures, and waking the other thread."),
  DRAW(
      "draw",
      "draw",
      Phase.DRAW,
      "#f5a353",
      "Issuing the clear and the draws; the driver may finish them later."),
  PRESENT(
      "present",
      "present",
      Phase.PRESENT,
      "#f2d264",
      "A read-back here, which waits until the drawing is finished."),
  PACE("pace", "60 Hz wait", Phase.PACE, "", "Where vsync would wait. It is not work."),
  RELEASE("release", "release", Phase.RELEASE, "#b79cf2", "Giving up the frame's references."),
  LOAD("load", "loads", Phase.LOAD, "#a5cf62", "Loading and deleting assets for other threads."),
  GPU(
      "gpu",
      "GPU",
      null,
      "#d65fd6",
      "From the GPU's start on the clear to its end of the last draw, by a timer query. A software renderer has none."),
  COLLECTION(
      "gcPause",
      "GC pause",
      null,
      "#d9534f",
      "Garbage collection stopped both threads. The JVM states whole milliseconds."),
  KEY_DELAY(
      "keyDelay",
      "Key to frame",
      null,
      "#2aa876",
      "From a key press to the showing of the first frame that was filled after the game read it.");

  private final String id;
  private final String label;
  private final @Nullable Phase phase;
  private final String colour;
  private final String meaning;

  Measure(String id, String label, @Nullable Phase phase, String colour, String meaning) {
    this.id = id;
    this.label = label;
    this.phase = phase;
    this.colour = colour;
    this.meaning = meaning;
  }

  /** Its name in JSON and CSV, which add "Ms". */
  public String id() {
    return id;
  }

  public String label() {
    return label;
  }

  /** Null for what is no phase of a thread. */
  public @Nullable Phase phase() {
    return phase;
  }

  /** A CSS colour; empty for waits, which are drawn hollow. */
  public String colour() {
    return colour;
  }

  public String meaning() {
    return meaning;
  }

  public boolean occurredIn(FrameRecord frame) {
    return phase == null ? nanos(frame) >= 0 : frame.has(phase);
  }

  public long nanos(FrameRecord frame) {
    if (phase != null) {
      return frame.nanos(phase);
    }
    FrameExtras extras = frame.extras();
    return switch (this) {
      case GPU -> extras.gpuNanos();
      case COLLECTION -> extras.collections() == 0 ? -1 : extras.collectionMillis() * 1_000_000L;
      case KEY_DELAY -> extras.keyDelayNanos();
      case FRAME -> frame.frameNanos();
      default -> frame.busyNanos(this == APPLICATION_BUSY);
    };
  }
}
