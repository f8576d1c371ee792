package dev.framelab.engine.direct3d;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.glfw.GlfwWindow;
import dev.framelab.engine.glfw.PopOutWindow;

/** Copies a hosted engine's pictures into a window of their own, while the host asks for that. */
final class PopOut {
  private final Canvas canvas;
  private final boolean vsync;
  private final GlfwWindow window;
  private final PopOutWindow view;
  private final SwapChain chain;
  private boolean uncovered;

  PopOut(
      Gpu gpu, States states, Canvas canvas, Settings settings, WindowState state, boolean vsync) {
    this.canvas = canvas;
    this.vsync = vsync;
    window = new GlfwWindow(settings, true, SwapChain.WINDOW_HINTS);
    // The callback only sets a flag: a repaint may throw, and no exception can pass through GLFW.
    view = new PopOutWindow(window, settings, state, () -> uncovered = true);
    chain = new SwapChain(gpu, states, window);
  }

  void pollEvents() {
    window.pollEvents();
    if ((view.follow() || uncovered) && copy()) {
      chain.present(false);
    }
    uncovered = false;
  }

  /** With vsync the present is a wait, and is left for {@link #awaitVsync}. */
  void present() {
    if (copy() && !vsync) {
      chain.present(false);
    }
  }

  void awaitVsync() {
    if (vsync && isVisible()) {
      chain.present(true);
      chain.awaitPresent(); // Otherwise the next read-back would wait, and be timed as work.
    }
  }

  void release() {
    chain.release();
  }

  private boolean copy() {
    if (isVisible()) {
      chain.copy(canvas, view.width(), view.height());
    }
    return isVisible();
  }

  private boolean isVisible() {
    return view.shown() && view.width() > 0 && view.height() > 0 && canvas.width() > 0;
  }
}
