package dev.framelab.probes.common.sizes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The detail behind a budget, as plain data: what the write-up, the report and the lab all show.
 *
 * @param types each type on x64 and then on x86, where it exists
 * @param frames for each target whose frame has a known size
 * @param leftOut what the figures do not count and why, as sentences
 */
public record CppFacts(List<TypeFacts> types, List<Frame> frames, List<String> leftOut) {
  /** The budget on one target. What is not known is null, or empty. */
  public record Frame(
      Target target,
      @Nullable Long capacity,
      @Nullable Long entryBytes,
      long oneFrameBytes,
      long bothFramesBytes,
      boolean heapNotCounted,
      String arithmetic) {}
}
