package dev.framelab.probes.common.sizes;

import java.util.List;
import java.util.Map;

/**
 * What JOL measured in the engine's JVM.
 *
 * @param apart bytes that are near an asset but are not part of its size
 */
public record JavaSizes(Map<SizedType, Size> sizes, List<Apart> apart, int referenceBytes) {
  /** Something shown apart. */
  public record Apart(String what, long bytes) {}
}
