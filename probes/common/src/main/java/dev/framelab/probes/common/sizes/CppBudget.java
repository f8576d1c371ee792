package dev.framelab.probes.common.sizes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The C++ sizes that a game's Java sizes are set against.
 *
 * @param notes where the sizes come from, as sentences for the reader
 * @param facts the detail of the user's own C++; null for a sample, whose member lists give it
 */
public record CppBudget(
    List<String> notes, Map<Target, Map<SizedType, Size>> sizes, @Nullable CppFacts facts) {
  /** Empty if the size is not known. */
  public Optional<Size> size(SizedType type, Target target) {
    return Optional.ofNullable(sizes.getOrDefault(target, Map.of()).get(type));
  }
}
