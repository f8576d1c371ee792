package dev.framelab.probes.agent;

import dev.framelab.probes.agent.game.Libraries;
import dev.framelab.probes.agent.game.Meter;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.gl.CallMeter;
import dev.framelab.probes.agent.hook.Hook;
import dev.framelab.probes.agent.jvm.JvmMeter;
import dev.framelab.probes.agent.sizes.Census;
import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.agent.zones.Zones;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import java.util.function.Supplier;

/** The hooks that start the watch and mark its frames and waits. They tell the meters. */
public final class Frames {
  private static final String GDX_SYNC = "com/badlogic/gdx/backends/lwjgl3/Sync";
  private static final String JME_SYNC = "com/jme3/system/lwjgl/Sync";

  private static Meter[] meters = {};

  /** The window whose presents end the frames. */
  private static long window;

  /** Another window that has been presented since that one last was, or 0. */
  private static long rival;

  private static long waitStart;

  private Frames() {}

  private static Meter[] newMeters(Watch watch, Meter screen) {
    return new Meter[] {
      screen, new CallMeter(watch), new Zones(watch), Census.start(watch), new JvmMeter(watch)
    };
  }

  @Hook(value = "createCapabilities", owner = "org/lwjgl/opengl/GL")
  public static void contextMade() {
    begin(() -> Libraries.bridgeToLwjgl(Meter.class, "Screen"));
  }

  @Hook(value = "createCapabilities", owner = "org/lwjgl/opengles/GLES")
  public static void embeddedContextMade() {
    begin(
        () -> {
          Watch.say("With OpenGL ES there is no picture and no GPU time.");
          return new Meter() {};
        });
  }

  private static synchronized void begin(Supplier<Meter> screen) {
    Watch watch = Watch.begin();
    if (watch != null) {
      meters = newMeters(watch, screen.get());
      Runtime.getRuntime().addShutdownHook(new Thread(() -> exiting(watch), "FrameLab exit"));
      watch.stream().ready();
    }
  }

  @Hook(value = "glfwSwapBuffers", before = true)
  public static void presentsWithGlfw(long target) {
    present(target, true);
  }

  @Hook(
      value = {"SDL_GL_SwapWindow", "SwapBuffers", "CGLFlushDrawable"},
      before = true)
  public static void presents(long target) {
    present(target, false);
  }

  private static synchronized void present(long target, boolean ofGlfw) {
    Watch watch = Watch.current();
    if (watch == null) {
      return;
    }
    // A window that is presented twice running has taken over, as from a splash screen.
    if (window == 0 || target == rival) {
      window = target;
      watch.takeFrames();
    }
    rival = target == window ? 0 : target;
    waits();
    if (target == window && watch.isFrameThread()) {
      for (Meter meter : meters) {
        meter.presenting(target, ofGlfw);
      }
    }
  }

  @Hook({"glfwSwapBuffers", "SDL_GL_SwapWindow", "SwapBuffers", "CGLFlushDrawable"})
  public static void presented(long target) {
    Watch watch = Watch.current();
    if (watch == null || !watch.isFrameThread()) {
      return;
    } else if (target != window) {
      waited();
      return;
    }
    Lane lane = watch.lane();
    for (Meter meter : meters) {
      meter.waitEnded();
      meter.presented(lane);
    }
    watch.stream().endFrame(lane, waitStart);
    for (Meter meter : meters) {
      meter.betweenFrames();
    }
    watch.obey();
  }

  @Hook(
      value = {"eglSwapBuffers", "glXSwapBuffers"},
      before = true)
  public static void presentsOnDisplay(long display, long target) {
    presents(target);
  }

  @Hook({"eglSwapBuffers", "glXSwapBuffers"})
  public static void presentedOnDisplay(long display, long target) {
    presented(target);
  }

  /** The engines' frame limiters sleep and spin, and neither is work. */
  @Hook(
      value = "sync",
      owner = {GDX_SYNC, JME_SYNC},
      before = true)
  public static void limits() {
    waits();
  }

  @Hook(
      value = "sync",
      owner = {GDX_SYNC, JME_SYNC})
  public static void limited() {
    waited();
  }

  @Hook(
      value = {"glfwWaitEvents", "glfwWaitEventsTimeout", "SDL_WaitEvent", "SDL_WaitEventTimeout"},
      before = true)
  public static void waits() {
    Watch watch = Watch.current();
    if (watch != null && watch.isFrameThread()) {
      waitStart = watch.clock().now();
      for (Meter meter : meters) {
        meter.waitBegins();
      }
    }
  }

  @Hook({"glfwWaitEvents", "glfwWaitEventsTimeout", "SDL_WaitEvent", "SDL_WaitEventTimeout"})
  public static void waited() {
    Watch watch = Watch.current();
    if (watch != null && watch.isFrameThread()) {
      for (Meter meter : meters) {
        meter.waitEnded();
      }
      watch.lane().write(RecordType.WAITED, 0, waitStart, 0);
    }
  }

  private static void exiting(Watch watch) {
    for (Meter meter : meters) {
      meter.exiting();
    }
    watch.stream().raise(Layout.EXITED);
  }
}
