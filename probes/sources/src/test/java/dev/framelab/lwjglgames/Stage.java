package dev.framelab.lwjglgames;

import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;

import java.util.function.IntConsumer;
import org.lwjgl.opengl.GL;

/** The window of a plain LWJGL program, which knows nothing of FrameLab. */
public final class Stage implements AutoCloseable {
  public static final int WIDTH = 160;
  public static final int HEIGHT = 120;

  public final long window;

  /** Its context has the compatibility profile, so that old calls work as well as new ones. */
  public Stage() {
    if (!glfwInit()) {
      throw new IllegalStateException("GLFW found no display.");
    }
    window = glfwCreateWindow(WIDTH, HEIGHT, "Stage", 0, 0);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(0);
    GL.createCapabilities();
  }

  /** Draws and presents so many frames. */
  public void play(int frames, IntConsumer draw) {
    for (int frame = 0; frame < frames; frame++) {
      draw.accept(frame);
      glfwSwapBuffers(window);
      glfwPollEvents();
    }
  }

  @Override
  public void close() {
    glfwTerminate();
  }
}
