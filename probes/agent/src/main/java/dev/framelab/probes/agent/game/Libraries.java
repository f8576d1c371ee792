package dev.framelab.probes.agent.game;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Lets the agent call the game's libraries. The agent's own class loader cannot see them, so the
 * classes of the package {@code bridged} are loaded again, below the library's loader.
 */
public final class Libraries {
  private static final String BRIDGED = "dev.framelab.probes.agent.bridged.";

  private static final Map<String, Met> MET = new ConcurrentHashMap<>();
  private static volatile @Nullable Lwjgl lwjgl;

  private record Lwjgl(LwjglVersion version, ClassLoader loader) {}

  private record Met(ClassLoader loader, Instrumentation instrumentation) {}

  private Libraries() {}

  /** One of LWJGL's classes is being loaded. */
  @SuppressWarnings("ReferenceEquality")
  public static LwjglVersion meetLwjgl(ClassLoader loader) throws IOException {
    Lwjgl known = lwjgl;
    if (known == null || known.loader() != loader) {
      known = new Lwjgl(LwjglVersion.in(loader), loader);
      lwjgl = known;
    }
    return known.version();
  }

  /** Another hooked class is being loaded. Its name has slashes. */
  public static void meet(String name, ClassLoader loader, Instrumentation instrumentation) {
    MET.put(name, new Met(loader, instrumentation));
  }

  public static LwjglVersion lwjglVersion() {
    return requireNonNull(lwjgl).version();
  }

  /** Makes an object of the bridged class with that simple name, which may call LWJGL. */
  public static <T> T bridgeToLwjgl(Class<T> type, String name) {
    return make(type, name, new Bridge(requireNonNull(lwjgl).loader()));
  }

  /**
   * The same, for the library that has the hooked class {@code met}, even if its module hides that
   * class.
   */
  public static <T> T bridgeTo(String met, Class<T> type, String name) {
    Met library = requireNonNull(MET.get(met));
    Bridge bridge = new Bridge(library.loader());
    try {
      Class<?> hooked = Class.forName(met.replace('/', '.'), false, library.loader());
      Map<String, Set<Module>> exports =
          Map.of(hooked.getPackageName(), Set.of(bridge.getUnnamedModule()));
      library
          .instrumentation()
          .redefineModule(hooked.getModule(), Set.of(), exports, Map.of(), Set.of(), Map.of());
    } catch (ClassNotFoundException e) {
      throw new LinkageError(met + " has gone from the game's library", e);
    }
    return make(type, name, bridge);
  }

  private static <T> T make(Class<T> type, String name, Bridge bridge) {
    try {
      return type.cast(bridge.loadClass(BRIDGED + name).getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name + " does not fit the game's library", e);
    }
  }

  private static final class Bridge extends ClassLoader {
    Bridge(ClassLoader library) {
      super("FrameLab", library);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (!name.startsWith(BRIDGED)) {
        return super.loadClass(name, resolve);
      }
      Class<?> known = findLoadedClass(name);
      return known != null ? known : define(name);
    }

    private Class<?> define(String name) throws ClassNotFoundException {
      try (InputStream file =
          Libraries.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
        byte[] bytes = requireNonNull(file).readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
