package dev.framelab.probes.agent;

import dev.framelab.probes.agent.game.Libraries;
import dev.framelab.probes.agent.game.LwjglVersion;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.gl.BindHooks;
import dev.framelab.probes.agent.gl.BirthHooks;
import dev.framelab.probes.agent.gl.BufferHooks;
import dev.framelab.probes.agent.gl.ContextHooks;
import dev.framelab.probes.agent.gl.DeathHooks;
import dev.framelab.probes.agent.gl.DrawHooks;
import dev.framelab.probes.agent.gl.PixelHooks;
import dev.framelab.probes.agent.gl.StallHooks;
import dev.framelab.probes.agent.gl.StorageHooks;
import dev.framelab.probes.agent.hook.Convention;
import dev.framelab.probes.agent.hook.Gate;
import dev.framelab.probes.agent.hook.HookTable;
import dev.framelab.probes.agent.hook.Weaver;
import dev.framelab.probes.agent.sizes.Census;
import dev.framelab.probes.agent.zones.Zones;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the hooks into a game's libraries, if a FrameLab is there to hear from them. */
final class Installer {
  /** The classes that hold the hooks. */
  static final List<Class<?>> HOOKS =
      List.of(
          Frames.class,
          ContextHooks.class,
          BirthHooks.class,
          DeathHooks.class,
          BindHooks.class,
          DrawHooks.class,
          StallHooks.class,
          BufferHooks.class,
          PixelHooks.class,
          StorageHooks.class,
          Zones.class,
          Census.class);

  private final Instrumentation instrumentation;
  private final @Nullable Weaver weaver;

  Installer(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
    weaver = Watch.prepare(instrumentation) ? new Weaver(new HookTable(HOOKS)) : null;
  }

  /** Returns null to leave the class as it is. */
  byte @Nullable [] install(ClassLoader loader, String name, byte[] bytes) {
    if (weaver == null || Gate.hasClosed()) {
      return null;
    }
    Watch watch = Watch.current();
    if (watch != null) {
      watch.overhead().begin();
    }
    try {
      Convention convention = Convention.PLAIN;
      if (name.startsWith("org/lwjgl/")) {
        LwjglVersion version = Libraries.meetLwjgl(loader);
        if (!version.isKnown()) {
          Watch.giveUp(
              "The game uses LWJGL %s, and FrameLab knows LWJGL 3.2 and its successors in version 3."
                  .formatted(version));
          return null;
        }
        convention = version.convention();
      } else {
        Libraries.meet(name, loader, instrumentation);
      }
      return weaver.weave(bytes, convention);
    } catch (IOException | RuntimeException e) {
      // With some hooks missing, the figures would be too low.
      Watch.giveUp(
          "The class %s cannot be hooked: %s.".formatted(name.replace('/', '.'), e.getMessage()));
      return null;
    } finally {
      if (watch != null) {
        watch.overhead().end();
      }
    }
  }
}
