package dev.framelab.engine.opengl;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;

import dev.framelab.engine.backend.Screen;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.glfw.GlfwWindow;
import java.util.Map;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

/** A GLFW window and its context. It is also the screen of a game in its own window. */
final class GlfwContext implements GlContext, Screen {
  private static final Map<Integer, Integer> HINTS =
      Map.of(
          GLFW_CONTEXT_VERSION_MAJOR,
          3,
          GLFW_CONTEXT_VERSION_MINOR,
          3,
          GLFW_OPENGL_PROFILE,
          GLFW_OPENGL_CORE_PROFILE,
          GLFW_OPENGL_FORWARD_COMPAT,
          GLFW_TRUE);

  private final GlfwWindow window;
  private final boolean hosted;

  /** Makes the window without showing it. */
  GlfwContext(Settings settings, boolean hosted) {
    this.hosted = hosted;
    window = new GlfwWindow(settings, hosted, HINTS);
    glfwMakeContextCurrent(window.handle());
    Configuration.OPENGL_CONTEXT_API.set("native");
    GL.createCapabilities();
  }

  GlfwWindow window() {
    return window;
  }

  @Override
  public String surfaceName() {
    return hosted ? "hidden window" : "own window";
  }

  @Override
  public void pollEvents() {
    window.pollEvents();
  }

  @Override
  public void present() {
    glfwSwapBuffers(window.handle());
    GlObjects.requireNoError();
  }

  @Override
  public void destroy() {
    GL.setCapabilities(null);
    window.destroy();
  }
}
