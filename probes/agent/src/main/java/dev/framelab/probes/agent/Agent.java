package dev.framelab.probes.agent;

import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.hook.Weaver;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sees each class that the JVM loads. It does nothing more until one belongs to a graphics library,
 * so a build tool's JVM runs as if there were no agent.
 */
public final class Agent implements ClassFileTransformer {
  /** The starts of the names of all classes that may have hooks. */
  static final String[] HOOKED = {
    "org/lwjgl/opengl",
    "org/lwjgl/glfw/GLFW",
    "org/lwjgl/sdl/SDL",
    "org/lwjgl/egl/EGL",
    "org/lwjgl/system/windows/GDI32",
    "com/badlogic/gdx/backends/lwjgl3/Sync",
    "com/jme3/system/lwjgl/Sync",
    "dev/framelab/engine/profile/"
  };

  /** A class that only a program with that other library loads. */
  private static final Map<String, String> OTHER_LIBRARIES =
      Map.of(
          "org/lwjgl/vulkan/VkInstance", "Vulkan",
          "org/lwjgl/bgfx/BGFX", "bgfx",
          "com/jogamp/opengl/GLProfile", "JOGL");

  private static boolean started;

  private final Instrumentation instrumentation;
  private @Nullable Installer installer;

  private Agent(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
  }

  /** A second call does nothing: a command may name the agent that FrameLab adds as well. */
  public static void start(Instrumentation instrumentation) {
    if (!started) {
      started = true;
      Agent agent = new Agent(instrumentation);
      instrumentation.addTransformer(agent);
      instrumentation.setNativeMethodPrefix(agent, Weaver.PREFIX);
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (loader == null || name == null) {
      return null;
    }
    String other = OTHER_LIBRARIES.get(name);
    if (other != null) {
      Watch.say("The game uses " + other + ", and FrameLab sees only LWJGL's calls to OpenGL.");
    }
    for (String start : HOOKED) {
      if (name.startsWith(start)) {
        return installer().install(loader, name, bytes);
      }
    }
    return null;
  }

  private synchronized Installer installer() {
    if (installer == null) {
      installer = new Installer(instrumentation);
    }
    return installer;
  }
}
