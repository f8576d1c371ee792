package dev.framelab.probes.agent.gl;

import dev.framelab.probes.agent.game.Libraries;
import org.jspecify.annotations.Nullable;

/** Loads the driver when it is first needed. A game uses either OpenGL or OpenGL ES. */
final class Drivers {
  private static volatile boolean embedded;
  private static volatile @Nullable Driver driver;

  private Drivers() {}

  /** The game has made a context of OpenGL ES, or else of OpenGL. */
  static void choose(boolean es) {
    if (es != embedded) {
      embedded = es;
      driver = null;
    }
  }

  static Driver get() {
    Driver known = driver;
    if (known == null) {
      known = Libraries.bridgeToLwjgl(Driver.class, embedded ? "EsDriver" : "DesktopDriver");
      driver = known;
    }
    return known;
  }
}
