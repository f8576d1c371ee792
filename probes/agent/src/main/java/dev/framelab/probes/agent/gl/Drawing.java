package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;

import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.common.stream.Codes;
import org.jspecify.annotations.Nullable;

/** Counts one context's draws, or adds them to the display list that it is compiling. */
final class Drawing {
  private static final int NOT_BEGUN = -1;

  private final Context context;
  private @Nullable DisplayList list;
  private boolean executing = true;
  private int begunMode = NOT_BEGUN;
  private long vertices;
  private boolean verticesHidden;
  private @Nullable Runnable beforeWork;

  Drawing(Context context) {
    this.context = context;
  }

  /** False while calls go only into a display list. */
  boolean isExecuting() {
    return executing;
  }

  void beforeNextWork(Runnable task) {
    beforeWork = task;
  }

  /** The GPU is about to be given work. No other call is allowed inside a list or a glBegin. */
  void works() {
    Runnable task = beforeWork;
    if (task != null && list == null && begunMode == NOT_BEGUN && !context.isGone()) {
      beforeWork = null;
      task.run();
    }
  }

  /** The triangles of one instance. An index may restart the primitive, and no index is read. */
  long triangles(int mode, int count, boolean indexed) {
    boolean restarts = indexed && count > 0 && context.bindings.restarts != 0;
    return Triangles.of(mode, restarts ? UNKNOWN : Math.max(0, count));
  }

  /** A draw from the arrays that are bound. */
  void draw(long triangles) {
    drawLoose(context.bindings.array().draw(), triangles);
  }

  /** A draw whose vertices come from that object, or from none. */
  void drawLoose(long mesh, long triangles) {
    if (list != null) {
      list.add(triangles);
    }
    count(mesh, triangles);
  }

  void useProgram(long key) {
    if (list != null) {
      list.lastProgram = key;
    }
    if (executing) {
      context.bindings.program = key;
    }
  }

  void begin(int mode) {
    works();
    begunMode = mode;
    vertices = 0;
    verticesHidden = false;
  }

  void vertex() {
    vertices++;
  }

  /** With no vertex seen, they came some other way, such as from an evaluator. */
  void end() {
    if (begunMode != NOT_BEGUN) {
      long count = vertices == 0 || verticesHidden ? UNKNOWN : vertices;
      drawLoose(Codes.NO_BUFFER, Triangles.of(begunMode, count));
      begunMode = NOT_BEGUN;
    }
  }

  void beginList(DisplayList compiled, boolean alsoExecuting) {
    compiled.clear();
    list = compiled;
    executing = alsoExecuting;
  }

  void endList() {
    list = null;
    executing = true;
  }

  /** Null stands for lists that are not looked into. */
  void call(@Nullable DisplayList called) {
    if (begunMode != NOT_BEGUN) {
      verticesHidden = true;
      return;
    } else if (list != null) {
      // The inner list may be replaced before the outer one is called.
      list.add(UNKNOWN);
    }
    if (called == null) {
      count(Codes.NO_BUFFER, UNKNOWN);
    } else if (executing) {
      replayProgram(called.drawProgram);
      if (called.draws) {
        count(called.key, called.triangles);
      }
      replayProgram(called.lastProgram);
    }
  }

  private void replayProgram(long key) {
    if (key != 0) {
      context.bindings.program = key;
    }
  }

  private void count(long mesh, long triangles) {
    Watch watch = Watch.current();
    if (executing && watch != null && !context.isGone()) {
      works();
      context.tally.drew(triangles);
      watch.lane().pair(mesh, context.bindings.drawProgram());
    }
  }
}
