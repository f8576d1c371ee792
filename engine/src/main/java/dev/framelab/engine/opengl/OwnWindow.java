package dev.framelab.engine.opengl;

import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowIcon;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.logging.Journal;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URL;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** The game's own visible window. */
final class OwnWindow implements GlContext, Screen {
  private final GlfwContext context;
  private final long handle;

  OwnWindow(Settings settings, WindowState state, boolean vsync) {
    context = new GlfwContext(settings.title(), settings.width(), settings.height(), false);
    handle = context.handle();
    settings.icon().ifPresent(this::setIcon);
    // GLFW sends a release for every held key when the window loses the focus.
    glfwSetKeyCallback(handle, new GlfwKeys(state, state::requestClose));
    glfwSetWindowCloseCallback(handle, window -> state.requestClose());
    glfwSetFramebufferSizeCallback(handle, (window, width, height) -> state.resize(width, height));
    glfwSwapInterval(vsync ? 1 : 0);
    glfwShowWindow(handle);
    int[] width = new int[1];
    int[] height = new int[1];
    glfwGetFramebufferSize(handle, width, height);
    state.resize(width[0], height[0]);
  }

  @Override
  public String surfaceName() {
    return "own window";
  }

  @Override
  public void pollEvents() {
    context.pollEvents();
  }

  @Override
  public void present() {
    glfwSwapBuffers(handle);
  }

  @Override
  public void destroy() {
    context.destroy();
  }

  private void setIcon(URL png) {
    if (Platform.get() == Platform.MACOSX) {
      return; // Its windows have no icons, and AWT would compete for the first thread.
    }
    BufferedImage image;
    try {
      image = ImageIO.read(png);
    } catch (IOException e) {
      image = null;
    }
    if (image == null) {
      Journal.error("The window's icon " + png + " is not a PNG file that can be read.");
      return;
    }
    ByteBuffer rgba = MemoryUtil.memAlloc(image.getWidth() * image.getHeight() * 4);
    for (int argb :
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth())) {
      rgba.put((byte) (argb >> 16))
          .put((byte) (argb >> 8))
          .put((byte) argb)
          .put((byte) (argb >> 24));
    }
    GLFWImage.Buffer icons = GLFWImage.create(1);
    icons.get(0).set(image.getWidth(), image.getHeight(), rgba.flip());
    glfwSetWindowIcon(handle, icons);
    MemoryUtil.memFree(rgba);
  }
}
