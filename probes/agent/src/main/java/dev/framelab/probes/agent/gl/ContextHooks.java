package dev.framelab.probes.agent.gl;

import dev.framelab.probes.agent.hook.Hook;

/** Follows contexts through GLFW, SDL and the systems' own interfaces. */
public final class ContextHooks {
  private static final String GLFW = "GLFW";
  private static final String SDL = "SDL";
  private static final String EGL = "EGL";
  private static final String SYSTEM = "system";

  private static final int SDL_GL_SHARE_WITH_CURRENT_CONTEXT = 21;

  private static volatile boolean sdlShares;

  private ContextHooks() {}

  @Hook(value = "createCapabilities", owner = "org/lwjgl/opengl/GL")
  public static void foundOpenGl() {
    Drivers.choose(false);
    Contexts.found();
  }

  @Hook(value = "createCapabilities", owner = "org/lwjgl/opengles/GLES")
  public static void foundOpenGlEs() {
    Drivers.choose(true);
    Contexts.found();
  }

  @Hook(value = "glfwCreateWindow", result = true)
  public static void glfwMade(
      long window, int width, int height, long title, long monitor, long partner) {
    Contexts.made(GLFW, window, partner);
  }

  @Hook("glfwMakeContextCurrent")
  public static void glfwMadeCurrent(long window) {
    Contexts.makeCurrent(window, window);
  }

  @Hook("glfwTerminate")
  public static void glfwEnded() {
    Contexts.destroyedAll(GLFW);
  }

  @Hook("SDL_GL_SetAttribute")
  public static void sdlSet(int attribute, int value) {
    if (attribute == SDL_GL_SHARE_WITH_CURRENT_CONTEXT) {
      sdlShares = value != 0;
    }
  }

  @Hook("SDL_GL_ResetAttributes")
  public static void sdlReset() {
    sdlShares = false;
  }

  @Hook(value = "SDL_GL_CreateContext", result = true)
  public static void sdlMade(long context, long window) {
    if (context == 0) {
      return;
    } else if (sdlShares) {
      Contexts.madeBesideCurrent(SDL, context);
    } else {
      Contexts.made(SDL, context, 0);
    }
    Contexts.makeCurrent(context, window);
  }

  @Hook(value = "SDL_GL_MakeCurrent", result = true)
  public static void sdlMadeCurrent(boolean done, long window, long context) {
    if (done) {
      Contexts.makeCurrent(context, window);
    }
  }

  @Hook("SDL_Quit")
  public static void sdlEnded() {
    Contexts.destroyedAll(SDL);
  }

  @Hook(value = "eglCreateContext", result = true)
  public static void eglMade(long context, long display, long config, long partner) {
    Contexts.made(EGL, context, partner);
  }

  @Hook("eglTerminate")
  public static void eglEnded() {
    Contexts.destroyedAll(EGL);
  }

  @Hook(
      value = {"glXCreateContext", "glXCreateContextAttribs"},
      result = true)
  public static void glxMade(long context, long display, long config, long partner) {
    Contexts.made(SYSTEM, context, partner);
  }

  @Hook(value = "glXCreateNewContext", result = true)
  public static void glxMadeOfType(
      long context, long display, long config, int type, long partner) {
    Contexts.made(SYSTEM, context, partner);
  }

  @Hook(value = "wglCreateContext", result = true)
  public static void wglMade(long context) {
    Contexts.made(SYSTEM, context, 0);
  }

  @Hook(value = "wglCreateContextAttribs", result = true)
  public static void wglMadeBeside(long context, long device, long partner) {
    Contexts.made(SYSTEM, context, partner);
  }

  @Hook(value = "wglShareLists", result = true)
  public static void wglShared(int done, long first, long second) {
    if (done != 0) {
      Contexts.share(first, second);
    }
  }

  @Hook(value = "CGLCreateContext", result = true)
  public static void cglMade(int error, long format, long partner, long context) {
    if (error == 0) {
      Contexts.made(SYSTEM, Drivers.get().pointerAt(context), partner);
    }
  }

  @Hook(value = "CGLSetCurrentContext", result = true)
  public static void cglMadeCurrent(int error, long context) {
    if (error == 0) {
      Contexts.makeCurrent(context, context);
    }
  }

  @Hook(value = "wglMakeCurrent", result = true)
  public static void madeCurrent(int done, long target, long context) {
    if (done != 0) {
      Contexts.makeCurrent(context, target);
    }
  }

  @Hook(value = "wglMakeContextCurrent", result = true)
  public static void madeCurrentToRead(int done, long draw, long read, long context) {
    madeCurrent(done, draw, context);
  }

  @Hook(value = "glXMakeCurrent", result = true)
  public static void glxMadeCurrent(int done, long display, long draw, long context) {
    madeCurrent(done, draw, context);
  }

  @Hook(
      value = {"eglMakeCurrent", "glXMakeContextCurrent"},
      result = true)
  public static void madeCurrentOnDisplay(
      int done, long display, long draw, long read, long context) {
    madeCurrent(done, draw, context);
  }

  @Hook(
      value = {
        "glfwDestroyWindow",
        "SDL_GL_DestroyContext",
        "wglDeleteContext",
        "CGLDestroyContext"
      },
      before = true)
  public static void destroys(long context) {
    Contexts.destroyed(context);
  }

  @Hook(
      value = {"eglDestroyContext", "glXDestroyContext"},
      before = true)
  public static void destroysOnDisplay(long display, long context) {
    Contexts.destroyed(context);
  }
}
