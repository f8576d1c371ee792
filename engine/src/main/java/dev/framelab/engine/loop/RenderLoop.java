package dev.framelab.engine.loop;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.frame.Batcher;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.frame.FrameExchange;
import dev.framelab.engine.resources.RenderTasks;
import java.util.concurrent.locks.LockSupport;

/** The render thread: take a frame, draw it, show it, release it, and again. */
final class RenderLoop {
  /** How often a waiting render thread looks at its window. */
  static final long POLL_NANOS = 20_000_000;

  private final Backend backend;
  private final RunOptions options;
  private final WindowState window;
  private final FrameExchange exchange;
  private final Batcher batcher;
  private final RenderTasks tasks;
  private final EngineListener listener;
  private long nextRefresh = System.nanoTime();

  RenderLoop(
      Backend backend,
      RunOptions options,
      WindowState window,
      FrameExchange exchange,
      Batcher batcher,
      RenderTasks tasks,
      EngineListener listener) {
    this.backend = backend;
    this.options = options;
    this.window = window;
    this.exchange = exchange;
    this.batcher = batcher;
    this.tasks = tasks;
    this.listener = listener;
  }

  /** Returns after the last frame, or when the window or the exchange is closed. */
  void run() {
    for (long number = 0; number < options.frames(); number++) {
      listener.began(Phase.RENDER_WAIT);
      if (!awaitTurn(Phase.SWAP) || !awaitSubmitted()) {
        return;
      }
      listener.began(Phase.SWAP);
      Frame frame = exchange.swap();

      begin(Phase.DRAW);
      draw(frame);

      begin(Phase.PRESENT);
      backend.present();
      if (options.paced()) {
        listener.began(Phase.PACE);
        backend.awaitVsync();
        awaitRefresh();
      }

      awaitTurn(Phase.RELEASE);
      listener.shown(frame);
      listener.began(Phase.RELEASE);
      frame.release();
      listener.released();
    }
  }

  private void draw(Frame frame) {
    if (options.conductor().batches()) {
      batcher.draw(frame, backend);
      listener.drew(true, batcher.drawCalls(), batcher.binds());
    } else {
      frame.draw(backend);
      listener.drew(false, frame.count(), frame.count());
    }
  }

  /** A frame that has been taken is finished even if the engine is closing. */
  private void begin(Phase phase) {
    awaitTurn(phase);
    listener.began(phase);
  }

  /** Waits only while a host holds the engine. False if it is closing. */
  private boolean awaitTurn(Phase phase) {
    while (!options.conductor().mayBegin(phase)) {
      listener.began(Phase.RENDER_WAIT);
      if (!attend()) {
        return false;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    return true;
  }

  private boolean awaitSubmitted() {
    while (attend()) {
      if (exchange.isSubmitted()) {
        return true;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    return false;
  }

  /**
   * Sees to the window, and to loads that the other thread may be waiting for. False on closing.
   */
  private boolean attend() {
    backend.pollEvents();
    serveLoads(Phase.RENDER_WAIT);
    return !window.closeRequested() && !exchange.isClosed();
  }

  /** Waits as vsync would. Deadlines are 1/60 s apart, so an oversleep does not add up. */
  private void awaitRefresh() {
    nextRefresh += RunOptions.FRAME_NANOS;
    long now = System.nanoTime();
    if (nextRefresh - now < 0) {
      nextRefresh = now; // Late already: show it at once, and do not hurry the next to catch up.
    }
    while (nextRefresh - now > 0) {
      serveLoads(Phase.PACE);
      LockSupport.parkNanos(nextRefresh - System.nanoTime());
      now = System.nanoTime();
    }
  }

  private void serveLoads(Phase interrupted) {
    if (tasks.hasWork()) {
      listener.began(Phase.LOAD);
      tasks.serve();
      listener.began(interrupted);
    }
  }
}
