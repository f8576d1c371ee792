package dev.framelab.engine.backend;

import java.util.Optional;

/** The back ends that a run can be given. */
public enum GraphicsApi {
  OPENGL,
  DIRECT3D;

  /** Returns why this operating system cannot run the back end, or empty if it can. */
  public Optional<String> refusal() {
    String system = System.getProperty("os.name", "");
    return this == DIRECT3D && !system.startsWith("Windows")
        ? Optional.of(
            "Direct3D 11 is part of Windows, and this is " + system + ". Use --backend opengl.")
        : Optional.empty();
  }
}
