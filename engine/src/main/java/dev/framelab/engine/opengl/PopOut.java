package dev.framelab.engine.opengl;

import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwHideWindow;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_NEAREST;
import static org.lwjgl.opengl.GL11C.glFinish;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.glBindFramebuffer;
import static org.lwjgl.opengl.GL30C.glBlitFramebuffer;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.limits.Limits;
import org.lwjgl.glfw.Callbacks;

/**
 * Shows a hosted engine's hidden window on request, and copies each picture into it. The context
 * stays the same, so the game goes on undisturbed.
 */
final class PopOut {
  private final long handle;
  private final Settings settings;
  private final WindowState state;
  private final boolean vsync;
  private boolean shown;
  private int windowWidth;
  private int windowHeight;

  PopOut(GlfwContext context, Settings settings, WindowState state, boolean vsync) {
    this.handle = context.handle();
    this.settings = settings;
    this.state = state;
    this.vsync = vsync;
  }

  /** Follows {@link WindowState#poppedOut}. Closing the window only gives the picture back. */
  void follow(ReadBack picture) {
    if (state.poppedOut() && !shown) {
      show(picture);
    } else if (!state.poppedOut() && shown) {
      shown = false;
      Callbacks.glfwFreeCallbacks(handle);
      glfwHideWindow(handle);
      state.setKeys(0);
    }
  }

  /** With vsync the swap is a wait, and is left for {@link #awaitVsync}. */
  void present(int width, int height) {
    if (shown) {
      copy(width, height);
      if (!vsync) {
        glfwSwapBuffers(handle);
      }
    }
  }

  void awaitVsync() {
    if (shown && vsync) {
      glfwSwapBuffers(handle);
      glFinish(); // Or a driver that queues swaps would do its waiting in the next draw.
    }
  }

  private void show(ReadBack picture) {
    shown = true;
    glfwSetWindowTitle(handle, settings.title());
    glfwSetWindowSize(handle, settings.width(), settings.height());
    glfwSetKeyCallback(handle, new GlfwKeys(state, () -> state.setPoppedOut(false)));
    glfwSetWindowCloseCallback(handle, window -> state.setPoppedOut(false));
    glfwSetFramebufferSizeCallback(handle, (window, width, height) -> resize(width, height));
    // A paused engine presents nothing, but its window may still be uncovered.
    glfwSetWindowRefreshCallback(
        handle,
        window -> {
          copy(picture.size().width(), picture.size().height());
          glfwSwapBuffers(handle);
        });
    glfwSwapInterval(vsync ? 1 : 0);
    glfwShowWindow(handle);
    int[] width = new int[1];
    int[] height = new int[1];
    glfwGetFramebufferSize(handle, width, height);
    resize(width[0], height[0]);
  }

  /**
   * The picture goes to the host too, so it keeps to the host's limit and is stretched beyond it.
   */
  private void resize(int width, int height) {
    windowWidth = width;
    windowHeight = height;
    double scale = Math.min(1, (double) Limits.PICTURE_SIDE / Math.max(1, Math.max(width, height)));
    state.resize((int) (width * scale), (int) (height * scale));
  }

  private void copy(int width, int height) {
    if (width > 0) {
      int picture = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);

      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
      glBlitFramebuffer(
          0, 0, width, height, 0, 0, windowWidth, windowHeight, GL_COLOR_BUFFER_BIT, GL_NEAREST);
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, picture);
    }
  }
}
