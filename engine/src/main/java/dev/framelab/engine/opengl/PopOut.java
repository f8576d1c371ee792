package dev.framelab.engine.opengl;

import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_NEAREST;
import static org.lwjgl.opengl.GL11C.glFinish;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.glBindFramebuffer;
import static org.lwjgl.opengl.GL30C.glBlitFramebuffer;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.glfw.PopOutWindow;

/**
 * Shows a hosted engine's hidden window on request, and copies each picture into it. The context
 * stays the same, so the game goes on undisturbed.
 */
final class PopOut {
  private final GlfwContext context;
  private final PopOutWindow window;
  private final boolean vsync;
  private int picture;
  private int pictureWidth;
  private int pictureHeight;

  PopOut(GlfwContext context, Settings settings, WindowState state, boolean vsync) {
    this.context = context;
    this.window = new PopOutWindow(context.window(), settings, state, this::repaint);
    this.vsync = vsync;
  }

  void pollEvents() {
    context.pollEvents();
    if (window.follow()) {
      glfwSwapInterval(vsync ? 1 : 0);
    }
  }

  void setPicture(int framebuffer, int width, int height) {
    picture = framebuffer;
    pictureWidth = width;
    pictureHeight = height;
  }

  /** With vsync the swap is a wait, and is left for {@link #awaitVsync}. */
  void present() {
    if (window.shown()) {
      copy();
      if (!vsync) {
        glfwSwapBuffers(context.window().handle());
      }
    }
  }

  void awaitVsync() {
    if (window.shown() && vsync) {
      glfwSwapBuffers(context.window().handle());
      glFinish(); // Without this, a driver that queues swaps would wait in the next draw.
    }
  }

  private void repaint() {
    copy();
    glfwSwapBuffers(context.window().handle());
  }

  private void copy() {
    if (pictureWidth > 0) {
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
      glBlitFramebuffer(
          0,
          0,
          pictureWidth,
          pictureHeight,
          0,
          0,
          window.width(),
          window.height(),
          GL_COLOR_BUFFER_BIT,
          GL_NEAREST);
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, picture);
    }
  }
}
