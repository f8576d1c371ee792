package dev.framelab.engine.direct3d;

import dev.framelab.engine.backend.Screen;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.glfw.GlfwWindow;

/** The game's own visible window. */
final class OwnWindow implements Screen {
  private final Canvas canvas;
  private final boolean vsync;
  private final GlfwWindow window;
  private final SwapChain chain;

  OwnWindow(
      Gpu gpu, States states, Canvas canvas, Settings settings, WindowState state, boolean vsync) {
    this.canvas = canvas;
    this.vsync = vsync;
    window = new GlfwWindow(settings, false, SwapChain.WINDOW_HINTS);
    chain = new SwapChain(gpu, states, window);
    window.showAsOwn(settings, state);
  }

  @Override
  public void pollEvents() {
    window.pollEvents();
  }

  @Override
  public void present() {
    chain.copy(canvas, canvas.width(), canvas.height());
    chain.present(vsync);
  }

  @Override
  public void release() {
    chain.release();
  }
}
