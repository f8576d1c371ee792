package dev.framelab.workbench.memorylab;

import dev.framelab.probes.memory.whatif.Draft;
import java.util.ArrayDeque;
import java.util.Deque;

/** The types being edited in the What if tab, with their history for undo and redo. */
final class Edits {
  private final Deque<Draft> done = new ArrayDeque<>();
  private final Deque<Draft> undone = new ArrayDeque<>();
  private final Draft original;
  private Draft now;
  private boolean inGesture;
  private int stepsBeforeGesture;

  Edits(Draft original) {
    this.original = original;
    now = original;
  }

  Draft original() {
    return original;
  }

  Draft now() {
    return now;
  }

  /** Applies an edit. It adds an undo step unless it changes nothing or continues a gesture. */
  void make(Draft next) {
    if (!next.equals(now)) {
      if (!inGesture || done.size() <= stepsBeforeGesture) {
        done.push(now);
      }
      undone.clear();
      now = next;
    }
  }

  /** A gesture is one drag, or one visit to a text field. Its edits are undone together. */
  void setInGesture(boolean begins) {
    inGesture = begins;
    stepsBeforeGesture = done.size();
  }

  boolean canUndo() {
    return !done.isEmpty();
  }

  boolean canRedo() {
    return !undone.isEmpty();
  }

  void undo() {
    if (canUndo()) {
      undone.push(now);
      now = done.pop();
    }
  }

  void redo() {
    if (canRedo()) {
      done.push(now);
      now = undone.pop();
    }
  }
}
