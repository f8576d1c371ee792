package dev.framelab.probes.common.sizes;

import java.util.List;
import java.util.Optional;

/**
 * What one JVM measured.
 *
 * @param problems why a class, or the whole JVM, has no figures, as sentences
 */
public record JvmLayouts(int referenceBytes, List<JavaObject> objects, List<String> problems) {
  public static JvmLayouts none(String why) {
    return new JvmLayouts(0, List.of(), List.of(why));
  }

  public Optional<JavaObject> object(String name) {
    return objects.stream().filter(object -> object.name().equals(name)).findFirst();
  }
}
