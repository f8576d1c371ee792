package dev.framelab.workbench.memorylab;

import dev.framelab.probes.whatif.Draft;
import java.util.ArrayDeque;
import java.util.Deque;

/** A draft and its history. */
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

  /** One step of the history, unless it changes nothing or goes on with a gesture. */
  void make(Draft next) {
    if (!next.equals(now)) {
      if (!inGesture || done.size() <= stepsBeforeGesture) {
        done.push(now);
      }
      undone.clear();
      now = next;
    }
  }

  /** The edits of one drag, or of one visit to a field, are undone together. */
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
