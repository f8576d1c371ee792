package dev.framelab.engine.opengl;

import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL10.eglChooseConfig;
import static org.lwjgl.egl.EGL10.eglCreateContext;
import static org.lwjgl.egl.EGL10.eglDestroyContext;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL10.eglTerminate;
import static org.lwjgl.egl.EGL12.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;

import dev.framelab.engine.backend.GraphicsUnavailableException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A context with no window and no display, through Mesa's surfaceless EGL platform. */
final class SurfacelessContext implements GlContext {
  /** From EGL_MESA_platform_surfaceless, which LWJGL has no class for. */
  private static final int PLATFORM_SURFACELESS = 0x31DD;

  private final long display;
  private final long context;

  SurfacelessContext() {
    long getDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
    require(getDisplay != 0, "EGL has no driver");
    // Called directly, because LWJGL's wrapper refuses the null display that this platform takes.
    display = JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getDisplay);
    require(
        display != EGL_NO_DISPLAY && eglInitialize(display, new int[1], new int[1]),
        "EGL has no driver that works without a display");
    require(eglBindAPI(EGL_OPENGL_API), "EGL offers no desktop OpenGL");
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer config = stack.callocPointer(1);
      int[] found = new int[1];
      int[] wanted = {EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
      require(
          eglChooseConfig(display, wanted, config, found) && found[0] > 0,
          "EGL has no OpenGL configuration");
      int[] version = {
        EGL_CONTEXT_MAJOR_VERSION,
        3,
        EGL_CONTEXT_MINOR_VERSION,
        3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE
      };
      context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
    }
    require(
        context != EGL_NO_CONTEXT
            && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context),
        "the driver refused a 3.3 core context");
    Configuration.OPENGL_CONTEXT_API.set("EGL");
    GL.createCapabilities();
  }

  @Override
  public String surfaceName() {
    return "no display";
  }

  @Override
  public void destroy() {
    GL.setCapabilities(null);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
    eglTerminate(display);
  }

  private static void require(boolean worked, String otherwise) {
    if (!worked) {
      throw new GraphicsUnavailableException(otherwise);
    }
  }
}
