package dev.framelab.benchmarks.games;

import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwTerminate;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.opengl.GL;

/** Does something that the agent does not know, and then makes a file to show that it ran on. */
public final class UnknownGame extends ClassLoader {
  private UnknownGame() {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    switch (args[0]) {
      case "draw" -> draw();
      case "too-new" -> {
        new UnknownGame().defineTooNew("org.lwjgl.opengl.GL11");
        draw();
      }
      // Vulkan and LWJGL 2 would need a driver and tools that the tests do not install.
      default -> Class.forName(args[0], false, getSystemClassLoader());
    }
    Files.createFile(Path.of(args[1]));
  }

  private static void draw() {
    glfwInit();
    long window = glfwCreateWindow(64, 64, "Unknown", 0, 0);
    glfwMakeContextCurrent(window);
    GL.createCapabilities();
    glfwSwapBuffers(window);
    glfwTerminate();
  }

  /** No JVM of today can load such a class, but the agent is shown it before the JVM refuses. */
  private void defineTooNew(String name) throws IOException {
    try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
      byte[] bytes = file.readAllBytes();
      ByteBuffer.wrap(bytes).putShort(6, (short) 200);
      defineClass(name, bytes, 0, bytes.length);
    } catch (UnsupportedClassVersionError expected) {
      System.out.println("The JVM refused the class.");
    }
  }
}
