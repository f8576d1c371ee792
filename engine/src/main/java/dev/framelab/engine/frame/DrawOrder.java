package dev.framelab.engine.frame;

import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.Look;
import java.util.Arrays;

/**
 * Puts a frame's pairs in an order with fewer changes, in linear time and without allocating.
 *
 * <p>Opaque draws that test and write depth give the same picture in any order, ties in depth
 * apart. Each unbroken run of them is grouped by effect or material, and then by mesh. Any other
 * draw depends on what came before it, so it stays where it is and nothing moves past it.
 */
final class DrawOrder {
  private static final int NONE = -1;

  /** Hash tables of the first slot with each pair, and with each effect. */
  private final int[] firstWithPair;

  private final int[] firstWithEffect;

  /** A list through the slots of each effect, in which those of one mesh stand together. */
  private final int[] next;

  /** For the first slot with each pair, this holds the last slot with the same pair. */
  private final int[] lastWithPair;

  private final boolean[] startsEffect;
  private final int[] order;

  DrawOrder(int capacity) {
    int buckets = Integer.highestOneBit(capacity) * 4;
    firstWithPair = new int[buckets];
    firstWithEffect = new int[buckets];
    next = new int[capacity];
    lastWithPair = new int[capacity];
    startsEffect = new boolean[capacity];
    order = new int[capacity];
  }

  /** The slots in drawing order. The array is good until the next call. */
  int[] of(Frame frame) {
    Arrays.fill(firstWithPair, NONE);
    Arrays.fill(firstWithEffect, NONE);
    int runStart = 0;
    for (int slot = 0; slot < frame.count(); slot++) {
      if (canMove(frame.effect(slot))) {
        link(frame, slot, runStart);
      } else {
        writeRun(runStart, slot);
        order[slot] = slot;
        runStart = slot + 1;
      }
    }
    writeRun(runStart, frame.count());
    return order;
  }

  private static boolean canMove(GpuEffect effect) {
    return effect.has(RenderState.DEPTH_TEST)
        && effect.has(RenderState.DEPTH_WRITE)
        && !effect.has(RenderState.ALPHA_BLENDING);
  }

  /**
   * Puts a slot after the last of its pair; or, if it is the first, after its effect's first pair.
   */
  private void link(Frame frame, int slot, int runStart) {
    int pair = first(firstWithPair, frame, slot, runStart, true);
    int after = pair != slot ? pair : first(firstWithEffect, frame, slot, runStart, false);
    startsEffect[slot] = after == slot;
    if (after == slot) {
      next[slot] = NONE;
    } else {
      next[slot] = next[lastWithPair[after]];
      next[lastWithPair[after]] = slot;
    }
    lastWithPair[pair] = slot;
  }

  /**
   * The run's first slot that is like this one, which may be itself. Earlier runs count as empty.
   */
  private static int first(int[] table, Frame frame, int slot, int runStart, boolean byMesh) {
    Look effect = frame.look(slot);
    GpuMesh mesh = frame.mesh(slot);
    int hash = System.identityHashCode(effect) + (byMesh ? 31 * System.identityHashCode(mesh) : 0);
    for (int bucket = hash & (table.length - 1); ; bucket = (bucket + 1) & (table.length - 1)) {
      int other = table[bucket];
      if (other < runStart) {
        table[bucket] = slot;
        return slot;
      }
      if (frame.look(other) == effect && (!byMesh || frame.mesh(other) == mesh)) {
        return other;
      }
    }
  }

  private void writeRun(int from, int to) {
    int place = from;
    for (int start = from; start < to; start++) {
      for (int slot = startsEffect[start] ? start : NONE; slot != NONE; slot = next[slot]) {
        order[place++] = slot;
      }
    }
  }
}
