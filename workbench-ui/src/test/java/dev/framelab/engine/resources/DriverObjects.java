package dev.framelab.engine.resources;

import static org.lwjgl.opengl.GL33C.glIsBuffer;
import static org.lwjgl.opengl.GL33C.glIsProgram;
import static org.lwjgl.opengl.GL33C.glIsShader;
import static org.lwjgl.opengl.GL33C.glIsVertexArray;

import java.util.stream.IntStream;

/** Asks the driver, and not the engine's own books, how many objects exist. */
public final class DriverObjects {
  private DriverObjects() {}

  /** Buffers, vertex arrays, programs and shaders with a name up to that. Any thread. */
  public static int count(int highestName) {
    return AssetSystem.current("none")
        .tasks()
        .call(() -> IntStream.rangeClosed(1, highestName).map(DriverObjects::named).sum());
  }

  private static int named(int name) {
    return (glIsBuffer(name) ? 1 : 0)
        + (glIsVertexArray(name) ? 1 : 0)
        + (glIsProgram(name) || glIsShader(name) ? 1 : 0);
  }
}
