package dev.framelab.engine.opengl;

import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Settings;

/** The game's own visible window. */
final class OwnWindow implements GlContext, Screen {
  private final GlfwContext context;
  private final long handle;

  OwnWindow(Settings settings, WindowState state, boolean vsync) {
    context = new GlfwContext(settings, false);
    handle = context.window().handle();
    glfwSwapInterval(vsync ? 1 : 0);
    context.window().showAsOwn(settings, state);
  }

  @Override
  public String surfaceName() {
    return "own window";
  }

  @Override
  public void pollEvents() {
    context.pollEvents();
  }

  @Override
  public void present() {
    glfwSwapBuffers(handle);
  }

  @Override
  public void destroy() {
    context.destroy();
  }
}
