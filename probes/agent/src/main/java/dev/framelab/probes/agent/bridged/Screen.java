package dev.framelab.probes.agent.bridged;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.agent.game.Libraries;
import dev.framelab.probes.agent.game.Meter;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.gl.CurrentContext;
import dev.framelab.probes.agent.hook.Gate;
import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.common.stream.Layout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GLCapabilities;

/**
 * Gives FrameLab the window's picture and the GPU's time. It alone makes OpenGL calls of the
 * agent's own, in the game's context. No hook sees them, and they leave no error and no new state.
 */
public final class Screen implements Meter {
  private final Watch watch = requireNonNull(Watch.current());
  private final Runnable onFirstWork = this::workBegins;

  /** Whether a context that has just been made draws to two buffers, as nearly all do. */
  private final boolean doubleBuffered;

  private @Nullable Object context;
  private @Nullable Camera camera;
  private @Nullable GpuClock gpu;

  /** Whether the context of the window that is being presented is current. */
  private boolean usable;

  public Screen() {
    Gate.beginOwnCalls();
    doubleBuffered = GL11C.glGetBoolean(GL11C.GL_DOUBLEBUFFER);
    String api =
        "OpenGL " + GL11C.glGetString(GL11C.GL_VERSION) + ", LWJGL " + Libraries.lwjglVersion();
    watch.stream().describe(Layout.API, api);
    watch.stream().describe(Layout.RENDERER, renderer());
    Gate.endOwnCalls();
  }

  @Override
  public void presenting(long window, boolean ofGlfw) {
    Object current = CurrentContext.identity();
    long drawnTo = CurrentContext.window();
    usable = current != null && (drawnTo == 0 || drawnTo == window);
    if (!usable) {
      return;
    }
    Gate.beginOwnCalls();
    if (!Objects.equals(current, context)) {
      context = current;
      equip();
    }
    if (gpu != null) {
      gpu.end(watch.stream().frame());
    }
    if (camera != null && camera.isDue()) {
      shoot(camera, window, ofGlfw);
    }
    Gate.endOwnCalls();
  }

  @Override
  public void presented(Lane lane) {
    if (!usable) {
      return;
    }
    Gate.beginOwnCalls();
    if (camera != null && camera.isPending()) {
      watch.overhead().begin();
      camera.develop();
      watch.overhead().end();
    }
    if (gpu != null) {
      gpu.collect(watch.stream().frame(), lane);
      CurrentContext.beforeNextWork(onFirstWork);
    }
    Gate.endOwnCalls();
  }

  private void workBegins() {
    if (gpu != null
        && watch.isFrameThread()
        && Objects.equals(CurrentContext.identity(), context)) {
      Gate.beginOwnCalls();
      gpu.begin(watch.stream().frame());
      Gate.endOwnCalls();
    }
  }

  /** The objects of an earlier context go with that context. */
  private void equip() {
    watch.overhead().begin();
    camera = null;
    gpu = null;
    try {
      GLCapabilities can = GL.getCapabilities();
      camera = Camera.worksWith(can) ? new Camera(watch.stream(), can, doubleBuffered) : null;
      gpu = GpuClock.worksWith(can, renderer()) ? new GpuClock(can) : null;
    } catch (IllegalStateException e) {
      // This thread only presents, and has never told LWJGL which context it has.
    }
    if (camera == null) {
      Watch.say("There is no picture, since the thread that presents cannot use OpenGL 2.1.");
    }
    watch.overhead().end();
  }

  /** OpenGL itself does not know a window's size. Without GLFW, the viewport stands in for it. */
  private void shoot(Camera with, long window, boolean ofGlfw) {
    watch.overhead().begin();
    if (ofGlfw) {
      int[] width = new int[1];
      int[] height = new int[1];
      GLFW.glfwGetFramebufferSize(window, width, height);
      with.shoot(width[0], height[0]);
    } else {
      int[] viewport = new int[4];
      GL11C.glGetIntegerv(GL11C.GL_VIEWPORT, viewport);
      with.shoot(viewport[0] + viewport[2], viewport[1] + viewport[3]);
    }
    watch.overhead().end();
  }

  private static String renderer() {
    return String.valueOf(GL11C.glGetString(GL11C.GL_RENDERER));
  }
}
