package dev.framelab.engine.opengl;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.glfw.GLFW.GLFW_COCOA_MENUBAR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import dev.framelab.engine.backend.GraphicsUnavailableException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A GLFW window and its context. */
final class GlfwContext implements GlContext {
  private final long handle;

  static GlfwContext hidden() {
    return new GlfwContext("FrameLab", 1, 1, true);
  }

  /** Makes the window without showing it. */
  GlfwContext(String title, int width, int height, boolean neverShown) {
    if (Platform.get() == Platform.LINUX) {
      // X11, through XWayland if need be, so that GLFW and LWJGL agree on GLX.
      glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
    glfwInitHint(GLFW_COCOA_MENUBAR, neverShown ? GLFW_FALSE : GLFW_TRUE);
    if (!glfwInit()) {
      throw failure();
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    handle = glfwCreateWindow(width, height, title, 0, 0);
    if (handle == 0) {
      throw failure();
    }
    glfwMakeContextCurrent(handle);
    Configuration.OPENGL_CONTEXT_API.set("native");
    GL.createCapabilities();
  }

  long handle() {
    return handle;
  }

  @Override
  public String surfaceName() {
    return "hidden window";
  }

  /** Even a hidden window must take its messages, or Windows counts the process as hung. */
  @Override
  public void pollEvents() {
    glfwPollEvents();
  }

  @Override
  public void destroy() {
    GL.setCapabilities(null);
    Callbacks.glfwFreeCallbacks(handle);
    glfwDestroyWindow(handle);
    glfwTerminate();
  }

  private static GraphicsUnavailableException failure() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer description = stack.callocPointer(1);
      glfwGetError(description);
      String reason = MemoryUtil.memUTF8Safe(description.get(0));
      glfwTerminate();
      return new GraphicsUnavailableException(requireNonNullElse(reason, "GLFW gave no reason"));
    }
  }
}
