package dev.framelab.probes.layout;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The C++ sizes that a game's Java sizes are set against.
 *
 * @param notes where the sizes come from, as sentences for the reader
 */
public record CppBudget(List<String> notes, Map<Target, Map<SizedType, Size>> sizes) {
  /** Empty if the size is not known. */
  public Optional<Size> size(SizedType type, Target target) {
    return Optional.ofNullable(sizes.getOrDefault(target, Map.of()).get(type));
  }
}
