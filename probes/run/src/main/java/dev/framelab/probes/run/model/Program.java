package dev.framelab.probes.run.model;

import dev.framelab.probes.common.steering.Machine;
import java.util.List;

/**
 * What a program said of itself as it started.
 *
 * @param capacity the most pairs that a frame takes
 * @param stateKeys the keys that tell one toggle state from another
 */
public record Program(
    String title,
    int capacity,
    boolean transforms,
    List<Toggle> controls,
    List<String> stateKeys,
    int constantBufferBytes,
    int framebufferBytesPerPixel,
    Machine machine) {
  /** A key that the program answers to while it is held, and what that does. */
  public record Toggle(String label, String key) {}
}
