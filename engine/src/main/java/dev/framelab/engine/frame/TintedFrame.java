package dev.framelab.engine.frame;

import dev.framelab.engine.resources.Colours;
import java.nio.FloatBuffer;

/** A frame with a tint in each slot. As a subclass, it costs other games not even a null field. */
public final class TintedFrame extends Frame {
  private final int[] tints;

  public TintedFrame(int capacity) {
    super(capacity, true);
    tints = new int[capacity];
  }

  @Override
  public int tint(int slot) {
    return tints[slot];
  }

  @Override
  void setTint(int slot, int tint) {
    tints[slot] = tint;
  }

  @Override
  void putInstance(int slot, FloatBuffer into) {
    super.putInstance(slot, into);
    Colours.put(tints[slot], into);
  }
}
