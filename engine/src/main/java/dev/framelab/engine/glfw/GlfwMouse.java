package dev.framelab.engine.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_MIDDLE;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetCursorEnterCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSizeCallback;

import dev.framelab.engine.backend.InputLog;
import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.input.Key;

/** Writes GLFW's mouse events into the window's log. */
final class GlfwMouse {
  private final InputLog log;

  // GLFW gives the cursor in the units of the window's size, which are not pixels on every screen.
  private final int[] width = new int[1];
  private final int[] height = new int[1];
  private final double[] cursorX = new double[1];
  private final double[] cursorY = new double[1];
  private boolean entered;

  private GlfwMouse(InputLog log) {
    this.log = log;
  }

  static void follow(long handle, InputLog log) {
    GlfwMouse mouse = new GlfwMouse(log);
    glfwGetWindowSize(handle, mouse.width, mouse.height);
    glfwSetWindowSizeCallback(handle, mouse::resized);
    glfwSetCursorPosCallback(handle, mouse::moved);
    glfwSetCursorEnterCallback(handle, mouse::crossed);
    glfwSetMouseButtonCallback(handle, mouse::clicked);
    glfwSetScrollCallback(handle, (window, across, up) -> log.scroll(up));
  }

  private void resized(long window, int newWidth, int newHeight) {
    width[0] = newWidth;
    height[0] = newHeight;
    if (entered) {
      glfwGetCursorPos(window, cursorX, cursorY);
      point();
    }
  }

  private void moved(long window, double x, double y) {
    cursorX[0] = x;
    cursorY[0] = y;
    point();
  }

  private void crossed(long window, boolean inwards) {
    entered = inwards;
    point();
  }

  private void clicked(long window, int button, int action, int modifiers) {
    long key =
        switch (button) {
          case GLFW_MOUSE_BUTTON_LEFT -> KeyMask.of(Key.MOUSE_LEFT);
          case GLFW_MOUSE_BUTTON_RIGHT -> KeyMask.of(Key.MOUSE_RIGHT);
          case GLFW_MOUSE_BUTTON_MIDDLE -> KeyMask.of(Key.MOUSE_MIDDLE);
          default -> 0;
        };
    log.hold(action == GLFW_PRESS ? log.keys() | key : log.keys() & ~key, 0);
  }

  private void point() {
    if (width[0] > 0 && height[0] > 0) {
      float x = (float) (2 * cursorX[0] / width[0] - 1);
      float y = (float) (1 - 2 * cursorY[0] / height[0]);
      // On Windows, a cursor that is dragged out of the window has not left it.
      log.point(x, y, entered && Math.abs(x) <= 1 && Math.abs(y) <= 1);
    }
  }
}
