package dev.framelab.lwjglgames;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.opengl.GL11.GL_FLOAT;
import static org.lwjgl.opengl.GL11.GL_RGBA;
import static org.lwjgl.opengl.GL11.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11.glBindTexture;
import static org.lwjgl.opengl.GL11.glDeleteTextures;
import static org.lwjgl.opengl.GL11.glDrawArrays;
import static org.lwjgl.opengl.GL11.glFinish;
import static org.lwjgl.opengl.GL11.glGenTextures;
import static org.lwjgl.opengl.GL11.glReadPixels;
import static org.lwjgl.opengl.GL15.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL15.GL_QUERY_RESULT_AVAILABLE;
import static org.lwjgl.opengl.GL15.GL_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL15.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL15.GL_STREAM_READ;
import static org.lwjgl.opengl.GL15.glBeginQuery;
import static org.lwjgl.opengl.GL15.glBindBuffer;
import static org.lwjgl.opengl.GL15.glBufferData;
import static org.lwjgl.opengl.GL15.glDeleteBuffers;
import static org.lwjgl.opengl.GL15.glEndQuery;
import static org.lwjgl.opengl.GL15.glGenBuffers;
import static org.lwjgl.opengl.GL15.glGenQueries;
import static org.lwjgl.opengl.GL15.glGetQueryObjecti;
import static org.lwjgl.opengl.GL20.glCreateProgram;
import static org.lwjgl.opengl.GL20.glDeleteProgram;
import static org.lwjgl.opengl.GL20.glUseProgram;
import static org.lwjgl.opengl.GL20.glVertexAttribPointer;
import static org.lwjgl.opengl.GL21.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL30.glBindVertexArray;
import static org.lwjgl.opengl.GL30.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL30.glGenRenderbuffers;
import static org.lwjgl.opengl.GL30.glGenVertexArrays;
import static org.lwjgl.opengl.GL32.GL_SYNC_FLUSH_COMMANDS_BIT;
import static org.lwjgl.opengl.GL32.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL32.GL_TIMEOUT_EXPIRED;
import static org.lwjgl.opengl.GL32.glClientWaitSync;
import static org.lwjgl.opengl.GL32.glFenceSync;
import static org.lwjgl.opengl.GL33.glDeleteSamplers;
import static org.lwjgl.opengl.GL33.glGenSamplers;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;

/** Does what OpenGL allows but looks wrong, and what is wrong. The tests find its lines by name. */
public final class Borderline {
  public static final int FLOOD = 6_000;

  private Borderline() {}

  public static void main(String[] arguments) {
    try (Stage stage = new Stage()) {
      List<Runnable> steps =
          List.of(
              Borderline::allowed,
              Borderline::wrong,
              Borderline::stall,
              () -> share(stage.window),
              () -> keepApart(stage.window),
              Borderline::flood,
              Borderline::flood,
              Borderline::deleteBound);
      stage.play(steps.size(), frame -> steps.get(frame).run());
    }
  }

  private static void allowed() {
    glDeleteTextures(new int[] {0, 0, 4321});
    int program = Shaders.program();
    glUseProgram(program);
    glDeleteProgram(program);
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glUseProgram(0);
    for (int round = 0; round < 2; round++) {
      glBindTexture(GL_TEXTURE_2D, 700); // self-named
      glDeleteTextures(700);
    }
    // Native code, such as NanoVG, takes a name that the game has deleted, and hands it over.
    int texture = glGenTextures();
    glDeleteTextures(texture);
    JNI.callV(GL_TEXTURE_2D, texture, GL.getCapabilities().glBindTexture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glDeleteTextures(texture);
  }

  private static void wrong() {
    int buffer = glGenBuffers();
    glDeleteBuffers(buffer);
    glDeleteBuffers(buffer); // twice
    int texture = glGenTextures();
    glDeleteTextures(texture);
    glBindTexture(GL_TEXTURE_2D, texture); // stale texture
    int program = glCreateProgram();
    glDeleteProgram(program);
    for (int draw = 0; draw < FLOOD; draw++) {
      glUseProgram(program); // stale program
    }
  }

  private static void stall() {
    glFinish(); // finish
    glClientWaitSync(finishedFence(), 0, Long.MAX_VALUE);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, new int[1]); // read
    glBindBuffer(GL_PIXEL_PACK_BUFFER, glGenBuffers());
    glBufferData(GL_PIXEL_PACK_BUFFER, 4, GL_STREAM_READ);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    int query = glGenQueries();
    glBeginQuery(GL_SAMPLES_PASSED, query);
    glEndQuery(GL_SAMPLES_PASSED);
    while (glGetQueryObjecti(query, GL_QUERY_RESULT_AVAILABLE) == 0) {
      Thread.onSpinWait();
    }
    glGetQueryObjecti(query, GL_QUERY_RESULT);
  }

  private static long finishedFence() {
    long fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    while (glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, 0) == GL_TIMEOUT_EXPIRED) {
      Thread.onSpinWait();
    }
    return fence;
  }

  /** A loader's context moves from one thread to another, and is then destroyed. */
  private static void share(long window) {
    long loader = glfwCreateWindow(8, 8, "Loader", 0, window);
    onThread(
        loader,
        () -> {
          glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers()); // shared
          glBindVertexArray(glGenVertexArrays()); // private
        });
    onThread(
        loader,
        () -> {
          glBufferData(GL_ARRAY_BUFFER, new int[25], GL_STATIC_DRAW);
          glDrawArrays(GL_TRIANGLES, 0, 6);
        });
    glfwDestroyWindow(loader);
  }

  /** A context of the core profile shares nothing, so its names mean other objects. */
  private static void keepApart(long window) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    long other = glfwCreateWindow(8, 8, "Other", 0, 0);
    int mine = glGenBuffers(); // mine
    onThread(
        other,
        () -> {
          glDeleteBuffers(mine);
          int gone = glGenBuffers();
          glDeleteBuffers(gone);
          glBindBuffer(GL_ARRAY_BUFFER, gone); // refused
          glGenTextures(); // left behind
        });
    glfwDestroyWindow(other);
    glfwMakeContextCurrent(window);
  }

  private static void flood() {
    for (int i = 0; i < FLOOD; i++) {
      glDeleteSamplers(glGenSamplers()); // flood
    }
    glGenRenderbuffers(); // amid the flood
  }

  private static void deleteBound() {
    int array = glGenVertexArrays();
    glBindVertexArray(array);
    glDeleteVertexArrays(array);
    int buffer = glGenBuffers();
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glVertexAttribPointer(0, 2, GL_FLOAT, false, 0, 0);
    glDeleteBuffers(buffer);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

  private static void onThread(long window, Runnable calls) {
    Runnable work =
        () -> {
          glfwMakeContextCurrent(window);
          GL.createCapabilities();
          calls.run();
          glfwMakeContextCurrent(0);
        };
    CompletableFuture.runAsync(work, task -> new Thread(task).start()).join();
  }
}
