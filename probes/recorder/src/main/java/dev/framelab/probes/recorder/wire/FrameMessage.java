package dev.framelab.probes.recorder.wire;

import dev.framelab.engine.loop.Phase;

/**
 * The layout of one frame on the wire.
 *
 * <pre>
 * long × FIELDS      the fields below
 * long × 4 a thread  heap bytes, the engine's bytes for loads, the probes' time, time off the CPU
 * long × 3 a phase   its start or -1, its time, and the probes' time in it, in nanoseconds
 * int × 2 a pair     mesh id, and the id of the effect or material
 * 14 bytes a change  int asset id; unsigned shorts count, game's share, this frame's share, peak,
 *                    and other assets' share
 * </pre>
 */
public final class FrameMessage {
  public static final int TYPE = 1;
  public static final int PHASES = Phase.values().length;

  public static final int NUMBER = 0;

  /** How many notices were posted before this frame, and so must be read before it. */
  public static final int NOTICES_BEFORE = 8;

  public static final int FRAME_NANOS = 16;
  public static final int KEYS_READ = 24;
  public static final int STEPS = 32;
  public static final int BINDS = 40;
  public static final int FLAGS = 48;
  public static final int DROPPED = 56;
  public static final int PAIR_COUNT = 64;
  public static final int CHANGE_COUNT = 72;
  public static final int WIDTH = 80;
  public static final int HEIGHT = 88;

  /** The slot that holds this frame's picture, or -1. */
  public static final int PICTURE = 96;

  /** Nanoseconds, or -1. */
  public static final int GPU_NANOS = 104;

  /** Nanoseconds from a key press to this frame, the first to show it; or -1. */
  public static final int KEY_DELAY = 112;

  public static final int COLLECTIONS = 120;
  public static final int COLLECTION_MILLIS = 128;

  /** Milliseconds of work that the user added to each thread. */
  public static final int APPLICATION_WORK = 136;

  public static final int RENDER_WORK = 144;
  public static final int DRAW_CALLS = 152;

  /** The bits of {@link #FLAGS}. */
  public static final int IN_SERIES = 1;

  public static final int STEPPED = 2;
  public static final int BATCHED = 4;

  /** Where each thread's figures start, and the place of each figure from there. */
  public static final int APPLICATION = 160;

  public static final int RENDER = 192;
  public static final int THREAD_BYTES = 0;
  public static final int THREAD_LOAD_BYTES = 8;
  public static final int THREAD_PROBE_NANOS = 16;
  public static final int THREAD_OFF_CPU_NANOS = 24;

  public static final int PHASE_BYTES = 24;
  private static final int FIRST_PHASE = 224;
  private static final int FIRST_PAIR = FIRST_PHASE + PHASES * PHASE_BYTES;

  public static final int CHANGE_ID = 0;
  public static final int CHANGE_REFERENCES = 4;
  public static final int CHANGE_GAME = 6;
  public static final int CHANGE_DRAWN = 8;
  public static final int CHANGE_PEAK = 10;
  public static final int CHANGE_BY_ASSETS = 12;

  /** Further changes wait for the next frame. */
  public static final int MAX_CHANGES = 90_000;

  private FrameMessage() {}

  public static int phaseStart(int phase) {
    return FIRST_PHASE + phase * PHASE_BYTES;
  }

  public static int phaseNanos(int phase) {
    return phaseStart(phase) + 8;
  }

  public static int phaseProbeNanos(int phase) {
    return phaseStart(phase) + 16;
  }

  public static int mesh(int slot) {
    return FIRST_PAIR + slot * 8;
  }

  public static int effect(int slot) {
    return mesh(slot) + 4;
  }

  /** Where a change starts; for the one after the last, the message's length. */
  public static int change(int pairCount, int index) {
    return mesh(pairCount) + index * 14;
  }
}
