package dev.framelab.benchmarks.agent;

import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;

import com.sun.management.ThreadMXBean;
import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.benchmarks.scene.GlWindow;
import dev.framelab.benchmarks.scene.PlainSwarm;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/**
 * A plain LWJGL game that draws the swarm in a window. Its arguments are what to measure, and the
 * quarter of the screen to use, since a window that is covered costs less to present.
 */
public final class ShownSwarm {
  private static final int WIDTH = 640;
  private static final int HEIGHT = 480;
  private static final int LEAD_IN_MILLIS = 20;

  /** With it, empty frames come no faster than a game's would. */
  private static final long REST_NANOS = 10_000_000;

  private final long window = GlWindow.open(WIDTH, HEIGHT, true);
  private final PlainSwarm swarm = new PlainSwarm(false);
  private long nanosInCalls;

  private ShownSwarm(int quarter) {
    glfwSetWindowPos(window, quarter % 2 * (WIDTH + 10), 20 + quarter / 2 * (HEIGHT + 20));
  }

  public static void main(String[] args) throws IOException {
    ShownSwarm game = new ShownSwarm(Integer.parseInt(args[1]));
    switch (args[0]) {
      case "frames" -> game.takeTurns(System::nanoTime, false);
      case "calls" -> game.takeTurns(() -> game.nanosInCalls, true);
      case "bytes" ->
          game.takeTurns(
              ManagementFactory.getPlatformMXBean(ThreadMXBean.class)
                  ::getCurrentThreadAllocatedBytes,
              false);
      case "start" -> game.start(Path.of(args[2]), args[3]);
      default -> throw new IllegalArgumentException("There is no measure " + args[0] + ".");
    }
  }

  private void takeTurns(LongSupplier clock, boolean empty) {
    Turns turns = new Turns(ByteBuffer.allocate(0), clock, LEAD_IN_MILLIS);
    while (true) {
      show(turns.next(), empty);
    }
  }

  /** Writes the moment of its launch, and those at which its first two presents returned. */
  private void start(Path file, String launchedAt) throws IOException {
    show(0, false);
    long first = System.currentTimeMillis();
    show(1, false);
    long second = System.currentTimeMillis();
    Files.writeString(file, launchedAt + " " + first + " " + second);
    glfwTerminate();
  }

  private void show(int time, boolean empty) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (empty) {
      long start = System.nanoTime();
      swarm.drawEach(time, 0);
      nanosInCalls += System.nanoTime() - start;
      LockSupport.parkNanos(REST_NANOS);
    } else {
      swarm.drawEach(time);
    }
    glfwSwapBuffers(window);
    glfwPollEvents();
  }
}
