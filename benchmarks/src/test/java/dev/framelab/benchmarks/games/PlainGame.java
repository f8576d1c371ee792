package dev.framelab.benchmarks.games;

import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;

import com.sun.management.ThreadMXBean;
import dev.framelab.benchmarks.scene.GlWindow;
import dev.framelab.benchmarks.scene.Offscreen;
import dev.framelab.benchmarks.scene.PlainSwarm;
import dev.framelab.benchmarks.scene.Swarm;
import java.lang.management.ManagementFactory;

/**
 * The plain swarm in a window, with every third frame instanced. Its witness's figure is the bytes
 * that its thread allocated while it drew.
 */
public final class PlainGame {
  private PlainGame() {}

  public static void main(String[] args) {
    int side = Swarm.SIDE;
    long window = GlWindow.open(side, side, true);
    Offscreen target = new Offscreen();
    PlainSwarm each = new PlainSwarm(false);
    PlainSwarm instanced = new PlainSwarm(true);
    Witness witness = new Witness(args[0]);
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    for (boolean more = true; more; ) {
      target.clear();
      long before = threads.getCurrentThreadAllocatedBytes();
      if (witness.frame() % 3 == 1) {
        instanced.drawInstanced(witness.frame());
      } else {
        each.drawEach(witness.frame());
      }
      long bytes = threads.getCurrentThreadAllocatedBytes() - before;
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
      glBlitFramebuffer(0, 0, side, side, 0, 0, side, side, GL_COLOR_BUFFER_BIT, GL_NEAREST);
      glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
      more = witness.sees(bytes);
      glfwSwapBuffers(window);
      glfwPollEvents();
    }
    glfwTerminate();
  }
}
